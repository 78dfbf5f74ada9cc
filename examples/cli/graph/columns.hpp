#pragma once

// Which columns of a table hold an edge's source, target and cost.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph_lines.hpp"

namespace cli {

struct edge_columns {
  std::size_t source = 0;
  std::size_t target = 1;
  std::optional<std::size_t> cost{};

  [[nodiscard]] bool is_end(std::size_t column) const {
    return column == source || column == target;
  }
};

/// In lower case, without spaces, underscores or colons.
inline std::string heading_of(std::string_view field) {
  std::string word = lower_case(field);
  std::erase_if(word, [](char symbol) { return symbol == '_' || symbol == ' ' || symbol == ':'; });
  return word;
}

inline bool is_among(std::string_view word, std::string_view list) {
  field_list words;
  split_words(list, words);
  return std::ranges::count(words, word) != 0;
}

/// What is left of `heading` without the first of `words` that it starts or ends with.
inline std::optional<std::string_view> stem_beside(std::string_view words,
                                                   std::string_view heading) {
  field_list list;
  split_words(words, list);
  for (const std::string_view word : list) {
    if (heading.starts_with(word)) return heading.substr(word.size());
    if (heading.ends_with(word)) return heading.substr(0, heading.size() - word.size());
  }
  return std::nullopt;
}

/// Such as `Weight`, `length_m` or `travel time`.
inline bool names_cost(std::string_view field) {
  std::string text = lower_case(field);
  std::ranges::replace_if(text, [](char symbol) { return symbol < 'a' || symbol > 'z'; }, ' ');
  field_list words;
  split_words(text, words);
  std::erase_if(words, [](std::string_view word) { return is_among(word, "travel edge total"); });
  return !words.empty() &&
         is_among(words[0],
                  "weight cost distance dist length time duration minutes seconds hours km miles");
}

/// The first row of a table, which may be a header.
class first_row {
 public:
  first_row(const graph_lines& lines, field_list fields)
      : lines_(&lines), fields_(std::move(fields)) {}

  /// The pairs of columns that it names as a source and a target. The words are only those that
  /// nobody would name a node with: `a,b` and `start,end` are edges.
  [[nodiscard]] std::vector<edge_columns> ends_in_words() const {
    return pairs_where([](const std::string& first, const std::string& second) {
      return is_among(first,
                      "source from src origin node1 id1 sourceid fromid fromnodeid fromnode") &&
             is_among(second,
                      "target to dst dest destination node2 id2 targetid toid tonodeid tonode");
    });
  }

  /// The same for names such as `stop1` and `stop2`. Above `stop3`, or beside a number, they are
  /// nodes.
  [[nodiscard]] std::vector<edge_columns> numbered_ends(bool is_surely_header) const {
    return counted_ends("1234567890", is_surely_header);
  }

  /// The same for words that could name nodes too, and so are never taken for a header unasked:
  /// `from_stop,to_stop`, `parent,child` or `Node A,Node B`.
  [[nodiscard]] std::vector<edge_columns> likely_ends(bool is_surely_header) const {
    auto pairs = pairs_where([](const std::string& first, const std::string& second) {
      const auto stem = stem_beside("source from src origin start parent tail", first);
      return stem && first != "start" && std::ranges::none_of(*stem, is_digit) &&
             stem == stem_beside("target to dst destination dest end child head", second);
    });
    return pairs.empty() ? counted_ends("abcdefghijklmnopqrstuvwxyz", is_surely_header) : pairs;
  }

  /// As `--columns` gives them.
  [[nodiscard]] edge_columns chosen(const std::vector<std::string>& names) const {
    edge_columns columns{column_named(names[0]), column_named(names[1])};
    if (names.size() > 2) columns.cost = column_named(names[2]);
    if (columns.source == columns.target || (columns.cost && columns.is_end(*columns.cost)))
      ask_for_columns("--columns names one column twice");
    return columns;
  }

  [[nodiscard]] edge_columns by_header(bool is_weighted) const {
    std::vector<edge_columns> ends = ends_in_words();
    if (ends.empty()) ends = numbered_ends(true);
    if (ends.empty()) ends = likely_ends(true);
    const bool starts_with_ends = !ends.empty() && ends[0].source == 0 && ends[0].target == 1;
    if (ends.empty() && fields_.size() <= most_unnamed && !fields_[0].empty() &&
        !is_among(heading_of(fields_[0]), "id index"))
      ends.emplace_back();
    if (ends.size() != 1 && (!starts_with_ends || ends_in_words().empty()))
      ask_for_columns("the header does not say which are the source and the target");
    if (is_weighted) ends[0].cost = cost_beside(ends[0]);
    return ends[0];
  }

  [[nodiscard]] edge_columns by_position(bool is_weighted) const {
    if (fields_.size() > most_unnamed || fields_[0].empty())
      ask_for_columns(
          "no header names the source and the target (an adjacency matrix is not read)");
    if (is_weighted && fields_.size() < 3)
      lines_->refuse("--weighted needs a cost in a third column");
    return {0, 1, is_weighted ? std::optional<std::size_t>(2) : std::nullopt};
  }

 private:
  static constexpr std::size_t most_unnamed = 4;
  static constexpr std::size_t most_searched = 100;

  [[nodiscard]] std::vector<edge_columns> pairs_where(auto are_ends) const {
    std::vector<edge_columns> pairs;
    const std::size_t width = std::min(fields_.size(), most_searched);
    for (std::size_t source = 0; source < width; ++source) {
      for (std::size_t target = 0; target < width; ++target) {
        if (are_ends(heading_of(fields_[source]), heading_of(fields_[target])))
          pairs.push_back({source, target});
      }
    }
    return pairs;
  }

  /// Names that end in the first and the second of `marks`, and are otherwise the same.
  [[nodiscard]] std::vector<edge_columns> counted_ends(std::string_view marks,
                                                       bool is_surely_header) const {
    if (!is_surely_header && std::ranges::any_of(fields_, is_numeric)) return {};
    const std::string below = is_surely_header ? "" : heading_of(lines_->following());
    return pairs_where([&](const std::string& first, const std::string& second) {
      const std::string stem = first.substr(0, first.size() - 1);
      if (stem.empty() || first != stem + marks[0] || second != stem + marks[1]) return false;
      return std::ranges::none_of(
          marks, [&](char mark) { return below.find(stem + mark) != std::string::npos; });
    });
  }

  [[nodiscard]] std::size_t cost_beside(const edge_columns& ends) const {
    std::vector<std::size_t> others;
    std::vector<std::size_t> costs;
    for (std::size_t column = 0; column < fields_.size(); ++column) {
      if (ends.is_end(column) || fields_[column].empty()) continue;
      (names_cost(fields_[column]) ? costs : others).push_back(column);
    }
    if (costs.empty()) costs = others;
    if (costs.size() != 1)
      ask_for_columns("--weighted needs a cost, and the header does not say which it is");
    return costs[0];
  }

  [[nodiscard]] std::size_t column_named(const std::string& name) const {
    const auto number = to_whole(name);
    if (number && *number >= 1 && *number <= fields_.size())
      return static_cast<std::size_t>(*number - 1);
    if (number || std::ranges::count(fields_, heading_of(name), heading_of) != 1)
      ask_for_columns("there is not just one column " + shown(name));
    return static_cast<std::size_t>(std::ranges::find(fields_, heading_of(name), heading_of) -
                                    fields_.begin());
  }

  [[noreturn]] void ask_for_columns(const std::string& cause) const {
    std::string list;
    for (std::size_t column = 0; column < std::min(fields_.size(), most_searched); ++column)
      list += ", " + std::to_string(column + 1) + ' ' + shown(fields_[column]);
    lines_->refuse(cause + "; give --columns SOURCE,TARGET[,COST] from among" + list.substr(1));
  }

  const graph_lines* lines_;
  field_list fields_;
};

}  // namespace cli
