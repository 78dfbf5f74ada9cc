#pragma once

// One maze in every form that people have it in, and the ways in which a file gets saved.

#include <bfspath/io/parse_error.hpp>
#include <string>
#include <vector>

#include "support/catch.hpp"

namespace support {

inline std::string replace_all(const std::string& text, char old, const std::string& with) {
  std::string changed;
  for (const char symbol : text) changed += symbol == old ? with : std::string(1, symbol);
  return changed;
}

/// `text`, whose lines all end, with each of the changes that must make no difference.
inline std::vector<std::string> as_saved(const std::string& text) {
  return {text,
          replace_all(text, '\n', "\r\n"),
          replace_all(text, '\n', "\r"),
          "\xEF\xBB\xBF" + text,
          '\n' + replace_all(text, '\n', "\n\n"),
          replace_all(text, '\n', "  \n"),
          replace_all(text, '\n', "\t\n"),
          text.substr(0, text.size() - 1),
          "My first test, number 1\n" + text,
          "# exported 2024-10-01\n\n" + text};
}

inline constexpr const char* sample_maze = ".#../.#.#/....";

inline std::vector<std::string> forms_of_sample_maze() {
  return {"3 4\n0 1 0 0\n0 1 0 1\n0 0 0 0\n",
          "0 1 0 0\n0 1 0 1\n0 0 0 0\n",
          "0\t1\t0\t0\n0\t1\t0\t1\n0\t0\t0\t0\n",
          "3,4,,\n0,1,0,0\n0,1,0,1\n0,0,0,0\n,,,\n",
          "0; 1; 0; 0;\n0; 1; 0; 1;\n0; 0; 0; 0;\n",
          "\"0\",\"1\",\"0\",\"0\"\n\"0\",\"1\",\"0\",\"1\"\n\"0\",\"0\",\"0\",\"0\"\n",
          "0.0 1.0 0.0 0.0\n0.0 1.0 0.0 1.0\n0.0 0.0 0.0 0.0\n",
          "0.00e+00,1.00e+00,0.00e+00,0.00e+00\n0,1E+00,0,1\n0,0,0,0\n",
          "3 4\n0100\n0101\n0000\n",
          "0100\n0101\n0000\n",
          "int maze[3][4] = {\n  0, 1, 0, 0,\n  0, 1, 0, 1,\n  0, 0, 0, 0,\n};\n",
          "int maze[3][4] = { 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0 };\n",
          "int maze [N][M] =\n{\n  0, 1, 0, 0,\n  0, 1, 0, 1,\n  0, 0, 0, 0\n};\n",
          "int maze[][4] = {{0,1,0,0}, // top\n {0,1,0,1}, /* 2 */ {0,0,0,0}};\n",
          "maze = [\n  [0, 1, 0, 0],  # row 0\n  [0, 1, 0, 1],\n  [0, 0, 0, 0],\n]\n",
          "[[0,1,0,0],[0,1,0,1],[0,0,0,0]]\n",
          "3 4\n.*..\n.*.*\n....\n",
          ".#..\n.#.#\n....\n",
          "A#..\n.#.#\n...B\n",
          "S#  \n # #\n   E\n",
          "3 4\nS#  \n # #\n   G\n",
          ". # . .\n. # . #\n. . . .\n",
          "3 4\n  s X . .\n  . X . X\n  . . . e\n",
          "S # .  \n  #   #\n      F\n",
          "P%..\n.%.%\n...g\n",
          ".\u2588..\n.\u2588.\u2588\n...f\n",
          "S,1,0,0\n0,1,0,1\n0,0,0,F\n",
          "S100\n0101\n000E\n",
          "S,#,.,.\n.,#,.,#\n.,.,.,E\n",
          "[['.','#','.','.'],['.','#','.','#'],['.','.','.','.']]\n",
          "char maze[3][5] = {\".#..\", \".#.#\", \"....\"};\n",
          "[[0. 1. 0. 0.]\n [0. 1. 0. 1.]\n [0. 0. 0. 0.]]\n",
          "P1\n# drawn in 2024\n4 3\n010001\n010000\n",
          "type octile\nheight 3\nwidth 4\nmap\n.@GS\n.T.W\n....\n"};
}

struct bad_text {
  const char* text;
  const char* message;
};

template <class Parse>
void check_messages(const std::vector<bad_text>& cases, Parse parse) {
  for (const bad_text& bad : cases) {
    std::string complaint;
    try {
      parse(bad.text);
    } catch (const bfspath::parse_error& error) {
      complaint = error.what();
    }
    CAPTURE(bad.text, bad.message, complaint);
    CHECK(complaint.find(bad.message) != std::string::npos);
  }
}

inline std::vector<bad_text> bad_grids() {
  return {{"", "line 1, column 1: there is no grid"},
          {"3\n0 0 0\n0 0\n0 0 0\n", "line 3, column 4: a short row: 2 cells, expected 3"},
          {"...\n....\n", "line 2, column 5: a long row"},
          {"...\n.. \n...\n", "line 2, column 3: a short row"},
          {"3\n0 0 0\n0 0 0\n", "line 4, column 1: a missing row: 2 rows, expected 3"},
          {"2\n..\n..\n..\n", "line 4, column 1: a row too many"},
          {"10\n0000000000\n", "a missing row: 1 row, expected 10"},
          {"0 2 0\n0 0 0\n", "line 1, column 3: unknown character '2'"},
          {".x..\n....\n", "line 1, column 2: unknown character 'x'"},
          {"..xy.\n.....\n", "line 1, column 3: unknown character 'x'"},
          {"0 O\n0 0\n", "line 1, column 3: unknown character 'O'"},
          {"0 1 oops 0\n0 0 0 0\n", "line 1, column 5: unknown value 'oops'"},
          {"0 0\n0 \xC2\xB7\n", "line 2, column 3: unknown character '\\xC2\\xB7'"},
          {"#\t#\n###\n", "line 1, column 2: a tab among the cells"},
          {"0 10 1\n0 0 0 0\n", "line 1, column 3: unknown value '10'"},
          {"0 0 0 1 10\n0 0 0 0 0 0\n", "line 1, column 9: unknown value '10'"},
          {"0,0,0,1,,0\n0,0,0,0,0\n", "line 1, column 10: an empty value"},
          {"0 0.1\n0 0\n", "line 1, column 3: unknown value '0.1'"},
          {"0 0\n10.0\n", "line 2, column 3: unknown character '.'"},
          {"[[null,0]]\n", "line 1, column 3: unknown value 'null'"},
          {"0,,1\n0,,1\n", "line 1, column 4: an empty value"},
          {"O O O\n0 0 0\n", "line 1, column 1: unknown character 'O'"},
          {"S,NaN,1\n1,0,F\n", "line 1, column 3: unknown value 'NaN'"},
          {".xxx\n.....\n", "line 1, column 2: unknown character 'x'"},
          {"XXXX\nX...X\n", "line 2, column 6: a long row"},
          {"[[\"#,0]]\n", "line 1, column 3: this quote does not end"},
          {"P1\n2 2\n0 1 0\n", "a short row"},
          {"P1\n1 1\n0 1\n", "a row too many"},
          {"40000 40000\n0\n", "line 1, column 1: a grid may have at most 2^30 cells"},
          {"99999999999999999999999\n.\n", "at most 2^30 cells"},
          {"30000 30000\n0 0\n", "line 2, column 4: a short row"},
          {"[[0,1],[0]]\n", "line 1, column 10: a short row"},
          {"[[0,1],[0,1]\n", "the list is never closed"},
          {"[[0,1],[],[0,1]]\n", "an empty list"},
          {"[[0,1],0,1]\n", "a value outside the rows"},
          {"[[0,10]]\n", "line 1, column 5: unknown value '10'"},
          {"[[0,1]]\n[[0,1]]\n", "line 2, column 1: unknown character '['"},
          {"int m[2][2] = {0,1,0};\n", "a short row"},
          {"type octile\nwidth 1\nheight 1\nmap\n.\n", "line 2, column 1: expected the 'height'"},
          {"type octile\nheight 1\nwidth 2\nmap\n.#\n", "line 5, column 2: unknown character"}};
}

inline std::vector<bad_text> bad_boards() {
  return {{"\n", "there is no board"},
          {"1 2 3 4 5 5 7 8 x\n", "line 1, column 11: a repeated tile '5'"},
          {"1 2 3 4 5 6 7 9 x\n", "line 1, column 15: unknown tile '9'; expected 1 to 8"},
          {"12?45678x\n12345678x\n", "line 1, column 3: unknown tile '?'"},
          {"1 2 3 4 5 6 7 8 foo\n12345678x\n", "line 1, column 17: unknown tile 'foo'"},
          {"123456789ABCDEFF\n12345678x\n", "line 1, column 16: a repeated tile"},
          {"1 2 3 4 5 6 7 x\n", "8 tiles cannot make a square board"},
          {"3\n1 2 3\n4 5\n7 8 0\n", "line 3, column 3: a row of 2 tiles, expected 3"},
          {"1 2 3\n4 5 6\n", "a missing tile: 6 tiles in the board that starts on line 1"},
          {"[1, 2, 3, 0\n", "the list is never closed"},
          {"[1, 2, 3, 0)\n", "line 1, column 12: ')' closes no list"},
          {"[[1, 2], 3, 0]\n", "line 1, column 10: a tile outside the rows"},
          {"[[1, 2, 3], [4, 0]]\n", "a row of 2 tiles, expected 3"},
          {"3\n", "a side with no board"}};
}

}  // namespace support
