#pragma once

// Splits the lines of an edge list into fields. A line with a quote goes through libcsv, and any
// other is cut in place.

#include <csv.h>

#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "graph_lines.hpp"

namespace cli {

/// A tab, or else a semicolon, a comma or a space: each is likelier than the last to be in a name.
inline char separator_in(std::string_view line) {
  std::string marks;
  bool is_quoted = false;
  for (const char symbol : line) {
    if (symbol == '"') is_quoted = !is_quoted;
    const bool is_padding = symbol == '\t' && (marks.ends_with(',') || marks.ends_with(';'));
    if (!is_quoted && !is_padding) marks += symbol;
  }
  for (const char mark : {'\t', ';', ','}) {
    if (marks.find(mark) != std::string::npos) return mark;
  }
  return ' ';
}

class field_splitter {
 public:
  explicit field_splitter(char separator) : separator_(separator) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  field_splitter(const field_splitter&) = delete;
  field_splitter& operator=(const field_splitter&) = delete;
  ~field_splitter() { csv_free(&parser_); }

  [[nodiscard]] char separator() const { return separator_; }

  /// `line` is a part of `lines`. The fields are valid until the next call.
  field_list& split(const graph_lines& lines, std::string_view line) {
    line_ = line;
    if (line.find('"') != std::string_view::npos) {
      split_quoted(lines);
    } else if (separator_ == ' ') {
      split_words(line, fields_);
    } else {
      split_plain(line);
    }
    return fields_;
  }

  /// The last line that was split, from a field on.
  [[nodiscard]] std::string_view from_field(std::size_t index) const {
    std::string_view rest = line_;
    for (bool is_quoted = false; index > 0 && !rest.empty();) {
      const char symbol = rest.front();
      rest.remove_prefix(1);
      if (symbol == '"') is_quoted = !is_quoted;
      if (symbol != separator_ || is_quoted) continue;
      if (separator_ == ' ') rest = stripped(rest);
      --index;
    }
    return rest;
  }

 private:
  void split_plain(std::string_view line) {
    fields_.clear();
    for (std::size_t at = 0; at <= line.size(); ++at) {
      const std::size_t start = at;
      while (at < line.size() && line[at] != separator_) ++at;
      fields_.push_back(stripped(line.substr(start, at - start)));
    }
  }

  void split_quoted(const graph_lines& lines) {
    const std::string_view line = line_;
    // With this room `take` allocates nothing, so no view moves and nothing is thrown through C.
    unquoted_.clear();
    unquoted_.reserve(line.size());
    fields_.clear();
    fields_.reserve(line.size() + 1);
    const std::size_t parsed = csv_parse(&parser_, line.data(), line.size(), take, nullptr, this);
    if (parsed != line.size()) {
      if (csv_error(&parser_) == CSV_ENOMEM) throw std::bad_alloc();
      lines.refuse("a quote is out of place; quote the whole name, and double each quote in it",
                   line.substr(parsed));
    }
    if (csv_fini(&parser_, take, nullptr, this) != 0)
      lines.refuse("a quote is not closed on this line", from_field(fields_.size()));
  }

  static void take(void* bytes, std::size_t size, void* splitter) {
    auto& self = *static_cast<field_splitter*>(splitter);
    if (bytes == nullptr && self.separator_ == ' ') return;  // A run of spaces is one separator.
    const std::size_t start = self.unquoted_.size();
    if (bytes != nullptr) self.unquoted_.append(static_cast<const char*>(bytes), size);
    self.fields_.push_back(std::string_view(self.unquoted_).substr(start));
  }

  char separator_;
  std::string_view line_;
  csv_parser parser_{};
  std::string unquoted_;
  field_list fields_;
};

}  // namespace cli
