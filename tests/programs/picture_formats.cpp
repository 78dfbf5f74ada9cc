#include <zlib.h>

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "support/program.hpp"

using namespace std::string_literals;
using namespace support;

namespace {

std::string seed_picture(const std::string& name) {
  return contents(TEST_DIR "/fuzz/seeds/picture/" + name);
}

/// The walls that the tool finds in a picture, as `#` among dots.
std::string walls_in(const std::string& bytes) {
  const std::string flags = bytes.starts_with("P1") ? "" : " --no-crop --threshold 128";
  const outcome done = run("bfspath maze --from 0,0 --to 0,0 --print map" + flags, bytes);
  CAPTURE(done.err);
  REQUIRE(done.code != 2);
  std::string walls;
  for (const char symbol : done.out) walls += symbol == '#' || symbol == '\n' ? symbol : '.';
  return walls;
}

std::string low_byte_first(std::size_t value, int count) {
  std::string bytes;
  for (; count > 0; --count, value >>= 8U) bytes += static_cast<char>(value);
  return bytes;
}

std::string high_byte_first(std::size_t value, int count) {
  const std::string bytes = low_byte_first(value, count);
  return {bytes.rbegin(), bytes.rend()};
}

std::string png_chunk(const std::string& type_and_data) {
  const auto* const bytes = reinterpret_cast<const Bytef*>(type_and_data.data());
  return high_byte_first(type_and_data.size() - 4, 4) + type_and_data +
         high_byte_first(crc32_z(0, bytes, type_and_data.size()), 4);
}

/// Three pixels wide.
std::string grey_png(const std::vector<std::string>& rows, const std::string& chunk,
                     char bits = 8) {
  std::string raw;
  for (const std::string& row : rows) raw += '\0' + row;
  std::string packed(100, '\0');
  uLongf length = packed.size();
  REQUIRE(compress(reinterpret_cast<Bytef*>(packed.data()), &length,
                   reinterpret_cast<const Bytef*>(raw.data()), raw.size()) == Z_OK);
  return "\x89PNG\r\n\x1A\n" +
         png_chunk("IHDR\0\0\0\3"s + high_byte_first(rows.size(), 4) + bits + "\0\0\0\0"s) +
         png_chunk(chunk) + png_chunk("IDAT" + packed.substr(0, length)) + png_chunk("IEND");
}

std::string exif_with(std::size_t orientation) {
  return "II*\0\x08\0\0\0\1\0\x12\x01\3\0\1\0\0\0"s + low_byte_first(orientation, 8);
}

/// White is 0 and black is 1. Each pixel has a code of its own, and the table is never cleared.
std::string gif_of(const std::string& pixels, std::size_t side, bool interlaced = false,
                   std::size_t margin = 0) {
  std::string data;
  unsigned held = 0;
  unsigned count = 0;
  unsigned width = 3;
  const auto put = [&](unsigned code) {
    held |= code << count;
    for (count += width; count >= 8; count -= 8, held >>= 8U) data += static_cast<char>(held);
  };
  put(4);
  for (unsigned entries = 5; const char pixel : pixels) {
    put(pixel == '#' ? 1 : 0);
    if (++entries == 1U << width && width < 12) ++width;
  }
  put(5);
  data += static_cast<char>(held);
  const auto twice = [](std::size_t value) { return low_byte_first(value * 0x10001, 4); };
  std::string bytes = "GIF89a" + twice(side + margin) + "\x80\0\0\xFF\xFF\xFF\0\0\0,"s +
                      twice(margin) + twice(side) + (interlaced ? '\x40' : '\0') + '\2';
  for (std::size_t at = 0; at < data.size(); at += 255) {
    const std::string block = data.substr(at, 255);
    bytes += static_cast<char>(block.size()) + block;
  }
  return bytes + "\0;"s;
}

}  // namespace

TEST_CASE("every kind of Netpbm is read") {
  const std::string pam = "P7\nWIDTH 3\nHEIGHT 1\nMAXVAL 1\n";
  for (const std::string& bytes : {
           "P1\n3\n1\n010\n"s,
           "P1 3\n# the height\n1\n0 1 0"s,
           "P2\r\n# typed\r\n3 1\r\n9\r\n9 0 9"s,
           "P2 3 1 65535 65535 255 40000\n"s,
           "P3 3 1 9 9 9 9 0 0 0 9 9 9\n"s,
           "P4 3 1\n\x40"s,
           "P5 3 1 65535\n\xFF\0\0\xFF\xFF\0"s,
           "P6 3 1 256\n\1\0\1\0\1\0\0\1\0\1\0\1\1\0\1\0\1\0"s,
           pam + "DEPTH 1\nTUPLTYPE BLACKANDWHITE\nENDHDR\n\1\0\1"s,
           pam + "DEPTH 2\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\1\1\0\1\0\0"s,
           pam + "DEPTH 4\nTUPLTYPE RGB_ALPHA\nENDHDR\n\1\1\1\1\0\0\0\1\0\0\0\0"s,
       }) {
    CAPTURE(bytes);
    CHECK(walls_in(bytes) == ".#.\n");
  }
}

TEST_CASE("a Netpbm picture must agree with its header") {
  for (const char* bytes : {"P2 3 1 9 9 9\n", "P2 2 1 9 9 9 9\n", "P2 2 1 9 9 10\n",
                            "P2 2 1 9 9 x\n", "P5 2 1 9\nxx", "P5\r\n2 1\r\n255\r\nxx"}) {
    CAPTURE(bytes);
    check_refusal(run("bfspath maze", bytes), "a damaged Netpbm");
  }
}

TEST_CASE("a title like a Netpbm's first line is still a title") {
  CHECK(answer("bfspath maze --print length", "P2\n2 3\n0 1 1\n0 0 0\n") == "3\n");
  CHECK(answer("bfspath maze --print length", "P1\n2\n00\n10\n") == "2\n");
}

TEST_CASE("a PNG's samples are taken as stored") {
  for (const std::string& chunk :
       {"gAMA" + high_byte_first(100'000, 4), "gAMA" + high_byte_first(20'000, 4), "sRGB\0"s}) {
    CHECK(walls_in(grey_png({"\xFF\x7F\x80"}, chunk)) == ".#.\n");
    CHECK(walls_in(grey_png({"\xFF\xFF\x7F\x7F\x80\x80"}, chunk, 16)) == ".#.\n");
  }
  CHECK(walls_in(grey_png({"\xFF\0\1"s}, "tRNS\0\1"s)) == ".#.\n");
}

TEST_CASE("a picture is turned upright in each of the eight ways") {
  const std::array<std::string, 8> upright{".#.\n...\n",   ".#.\n...\n",   "...\n.#.\n",
                                           "...\n.#.\n",   "..\n#.\n..\n", "..\n.#\n..\n",
                                           "..\n.#\n..\n", "..\n#.\n..\n"};
  for (std::size_t way = 1; way <= 8; ++way) {
    CAPTURE(way);
    const std::string exif = "eXIf" + exif_with(way);
    CHECK(walls_in(grey_png({"\xFF\0\xFF"s, "\xFF\xFF\xFF"}, exif)) == upright.at(way - 1));
    // The stored corner 0,0 alone is black. It tells a way from its mirror image.
    const std::array<const char*, 8> corner{"0,0", "0,2", "1,2", "1,0", "0,0", "0,1", "2,1", "2,0"};
    const outcome walled = run("bfspath maze --no-crop --from 1,1 --to "s + corner.at(way - 1),
                               grey_png({"\0\xFF\xFF"s, "\xFF\xFF\xFF"}, exif));
    CHECK(walled.err.find("is on a wall") != std::string::npos);
  }
}

TEST_CASE("a robot's map is not turned by its EXIF data") {
  const scratch_folder files;
  files.write("map.png", grey_png({"\xFF\0\xFF"s, "\xFF\xFF\xFF"}, "eXIf" + exif_with(3)));
  const std::string keys = files.write(
      "map.yaml", "image: map.png\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196");
  CHECK(answer("bfspath maze " + keys + " --from 0,0 --to 0,2 --print moves") == "drru\n");
}

TEST_CASE("a JPEG that ends early is refused, though its end marker follows") {
  for (const char* name : {"grey.jpg", "colour.jpg", "progressive.jpg", "cmyk.jpg"}) {
    CAPTURE(name);
    const std::string bytes = seed_picture(name);
    for (const std::size_t kept : {bytes.size() - 8, bytes.rfind("\xFF\xDA")}) {
      check_refusal(run("bfspath maze", bytes.substr(0, kept) + "\xFF\xD9"), "a damaged JPEG");
    }
  }
}

TEST_CASE("padding between a JPEG's segments is no damage") {
  std::string bytes = seed_picture("grey.jpg");
  bytes.insert(bytes.find("\xFF\xDA"), 3, '\0');
  CHECK(answer("bfspath maze --print length", bytes) == "20\n");
}

TEST_CASE("a GIF may fill its code table, be interlaced, or leave a margin") {
  constexpr std::size_t side = 80;
  std::string pixels;
  std::string drawn;
  for (std::size_t at = 0; at < side * side; ++at) {
    pixels += at % 7 == 3 ? '#' : '.';
    drawn += pixels.back();
    if (at % side == side - 1) drawn += '\n';
  }
  CHECK(walls_in(gif_of(pixels, side)) == drawn);
  check_refusal(run("bfspath maze", gif_of(pixels.substr(1), side)), "a damaged GIF");
  CHECK(walls_in(gif_of("...###.#.", 3, true)) == "...\n.#.\n###\n");
  CHECK(walls_in(gif_of("#..#", 2, false, 1)) == "...\n.#.\n..#\n");
}

TEST_CASE("a BMP may have a gap before its pixels") {
  for (const char* name : {"one_bit.bmp", "top_down.bmp"}) {
    for (const std::size_t gap : {2U, 2000U}) {
      CAPTURE(name, gap);
      std::string bytes = seed_picture(name);
      const std::size_t offset = static_cast<unsigned char>(bytes[10]);
      REQUIRE(bytes[11] == '\0');
      bytes.insert(offset, gap, 'x').replace(10, 4, low_byte_first(offset + gap, 4));
      CHECK(answer("bfspath maze --print length", bytes) == "20\n");
    }
  }
}
