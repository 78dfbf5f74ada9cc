// A table with an edge in each row. Its first row sets the separator and the columns. What could be
// a header or a line of counts is judged at the end, against the rows below it.

#include <array>

#include "columns.hpp"
#include "field_splitter.hpp"
#include "other_formats.hpp"

namespace cli {
namespace {

/// Edges wait to be numbered together, so that the reads from memory for their names overlap.
class edge_batch {
 public:
  explicit edge_batch(graph_file& graph) : graph_(&graph) {}

  void add(std::string_view from, std::string_view to) {
    for (const std::string_view name : {from, to}) {
      graph_->names.prefetch(name);
      names_[size_++] = name;
    }
    if (size_ == names_.size()) flush();
  }

  void flush() {
    for (std::size_t at = 0; at < size_; at += 2) {
      const node from = graph_->names.add(names_[at]);
      graph_->edges.emplace_back(from, graph_->names.add(names_[at + 1]));
    }
    size_ = 0;
  }

 private:
  graph_file* graph_;
  std::array<std::string, 64> names_;
  std::size_t size_ = 0;
};

/// Obeys Excel's `sep=;` line, and moves past it. Zero if there is none.
char declared_separator(graph_lines& lines) {
  std::string line = lower_case(lines.line());
  std::erase(line, '"');
  if (!line.starts_with("sep=") || line.size() > 5) return 0;
  lines.next_data();
  return line.size() == 5 ? line[4] : '\t';
}

/// Moves past `n m`, or `n` above `m`, where that is narrower than the table.
std::vector<std::uint64_t> take_counts(graph_lines& lines) {
  std::vector<std::uint64_t> counts;
  for (; counts.size() < 2 && is_whole(lines.line()); lines.next_data())
    counts.push_back(to_whole(lines.line()).value_or(0));
  std::string_view text = lines.at_end() ? "" : lines.following();
  const std::string_view next = take_data_line(text);
  if (!counts.empty() || next.find('"') != std::string_view::npos) return counts;
  if (field_splitter(separator_in(next)).split(lines, next).size() <= 2) return counts;
  field_splitter splitter(separator_in(lines.line()));
  const field_list& fields = splitter.split(lines, lines.line());
  if (fields.size() != 2 || !std::ranges::all_of(fields, is_whole)) return counts;
  counts = {to_whole(fields[0]).value_or(0), to_whole(fields[1]).value_or(0)};
  lines.next_data();
  return counts;
}

class table_reader {
 public:
  table_reader(graph_lines& lines, const graph_flags& flags, char declared)
      : lines_(lines),
        flags_(flags),
        splitter_(declared != 0 ? declared : separator_in(lines.line())),
        is_separator_sure_(declared != 0 || splitter_.separator() == ' ') {
    graph_.directed = flags.directed.value_or(false);
  }

  graph_file read() && {
    for (; !lines_.at_end(); lines_.next()) {
      if (is_comment_here()) continue;
      const field_list& fields = split();
      if (std::ranges::none_of(fields, has_text)) continue;  // A spreadsheet's empty row.
      if (fields.size() < 2)
        lines_.refuse("expected two nodes, or # before a comment, not " + shown(lines_.line()));
      if (first_.empty()) {
        begin_table(fields);
        if (!is_headed_) add_edge(split());
      } else {
        add_edge(fields);
      }
    }
    batch_.flush();
    if (graph_.edges.empty()) lines_.refuse("there are no edges");
    if (!flags_.header) check_first_row();
    return std::move(graph_);
  }

 private:
  /// Under a header, tabs at either end of a line stand for empty fields.
  field_list& split() {
    if (!is_headed_ || splitter_.separator() != '\t') return splitter_.split(lines_, lines_.line());
    field_list& fields = splitter_.split(lines_, lines_.indented_line());
    if (fields.size() < first_.size()) fields.resize(first_.size());
    return fields;
  }

  [[noreturn]] void refuse(const std::string& cause, std::size_t column) const {
    lines_.refuse(cause, splitter_.from_field(column));
  }

  bool is_comment_here() {
    if (!lines_.at_comment() || flags_.comments == false) return false;
    const std::string_view line = lines_.line();
    if (flags_.comments || first_.empty() || line.size() == 1 || is_gap(line[1])) return true;
    field_list words;
    split_words(line, words);
    const auto marks = static_cast<std::size_t>(std::ranges::count(line, splitter_.separator()));
    const std::size_t width = splitter_.separator() == ' ' ? words.size() : marks + 1;
    if (width == first_.size() ||
        (width > first_.size() && line.find('"') != std::string_view::npos))
      lines_.refuse("this may be an edge or a comment; give --no-comments or --comments");
    return true;
  }

  void begin_table(const field_list& fields) {
    if (!flags_.directed)
      lines_.refuse("an edge list does not say if it is directed; give --directed or --undirected");
    const first_row row(lines_, fields);
    const bool has_named_columns = !std::ranges::all_of(flags_.columns, is_whole);
    is_header_guessed_ = !has_named_columns && row.ends_in_words().empty();
    is_headed_ = flags_.header.value_or(!is_header_guessed_ || !row.numbered_ends(false).empty());
    resembles_header_ = !row.likely_ends(false).empty();
    if (has_named_columns && !is_headed_)
      lines_.refuse("with --no-header, --columns takes numbers");
    if (!is_headed_ && flags_.columns.empty()) refuse_other_shapes(fields);
    choose_columns(split());
  }

  void refuse_other_shapes(const field_list& fields) {
    const std::string way_out = ", or give --columns if it is one";
    if (is_adjacency_list(fields)) lines_.refuse(not_read("adjacency lists") + way_out);
    if (has_arrow(fields)) lines_.refuse(not_read("arrows such as a - b") + way_out);
    if (opens_bracket(fields[0])) lines_.refuse(not_read("pairs in brackets") + way_out);
    if (is_square_matrix(lines_, splitter_, fields.size()))
      lines_.refuse(not_read("an adjacency matrix") + way_out);
  }

  void choose_columns(const field_list& fields) {
    const first_row row(lines_, fields);
    const bool is_weighted = flags_.weighted.value_or(false);
    if (!flags_.columns.empty()) {
      columns_ = row.chosen(flags_.columns);
    } else {
      columns_ = is_headed_ ? row.by_header(is_weighted) : row.by_position(is_weighted);
    }
    graph_.weighted = columns_.cost.has_value();
    first_.assign(fields.begin(), fields.end());
    first_place_ = lines_.place();
    for (std::size_t column = 0; !is_headed_ && column < fields.size(); ++column) {
      if (has_text(fields[column]) && !is_numeric(fields[column]))
        words_above_numbers_.push_back(column);
    }
  }

  void add_edge(const field_list& fields) {
    if (fields.size() != first_.size()) {
      refuse("this line has " + std::to_string(fields.size()) + " columns, but line " +
                 std::to_string(first_place_.line) + " has " + std::to_string(first_.size()) +
                 "; --skip passes over a title, and adjacency lists are not read",
             std::min(fields.size(), first_.size()));
    }
    if (is_headed_ && !is_header_guessed_ && !flags_.header && std::ranges::equal(fields, first_))
      lines_.refuse("this repeats the header; remove it, or give --header if it is an edge");
    check_name(fields[columns_.source], columns_.source);
    check_name(fields[columns_.target], columns_.target);
    for (std::size_t column = 0;
         !flags_.weighted && flags_.columns.empty() && column < fields.size(); ++column) {
      if (!columns_.is_end(column) && has_text(fields[column]))
        refuse("say whether the table has costs, with --weighted, --unweighted or --columns",
               column);
    }
    if (lines_.place().line != first_place_.line)
      std::erase_if(words_above_numbers_,
                    [&](std::size_t column) { return !is_numeric(fields[column]); });
    if (columns_.cost) graph_.costs.push_back(cost_in(fields[*columns_.cost], *columns_.cost));
    batch_.add(fields[columns_.source], fields[columns_.target]);
  }

  /// In `1 2<tab>3` or `1 2 3,5`, spaces may separate columns too, unless a header says otherwise.
  void check_name(std::string_view name, std::size_t column) const {
    if (name.empty())
      refuse("a node's name is empty; --skip passes over a title, and # makes a line a comment",
             column);
    if (is_headed_ || is_separator_sure_ || std::ranges::none_of(name, is_gap)) return;
    field_list words;
    split_words(name, words);
    if (std::ranges::all_of(words, is_numeric) && lines_.line().find('"') == std::string_view::npos)
      refuse(shown(name) + " may be several columns; use one kind of separator, or quote it",
             column);
  }

  double cost_in(std::string_view field, std::size_t column) {
    std::optional<double> cost = to_cost(field);
    if (const std::size_t mark =
            splitter_.separator() == ';' ? field.find_first_of(".,") : std::string_view::npos;
        mark != std::string_view::npos) {
      if (std::exchange(decimal_mark_, field[mark]) == (field[mark] == ',' ? '.' : ','))
        refuse("some costs have a decimal comma and others a point, which may group thousands",
               column);
      std::string with_point(field);
      with_point[mark] = '.';
      cost = to_cost(with_point);
    }
    if (cost) return *cost;
    const bool is_first = lines_.place().line == first_place_.line;
    refuse(cost_fault(field) + (is_first ? "; if this line is a header, give --header" : ""),
           column);
  }

  void check_first_row() const {
    if (is_headed_ ? may_be_edge() : may_be_header())
      fail(first_place_, "these words may be a header or an edge; give --header or --no-header");
    if (!is_headed_ && may_be_counts())
      fail(first_place_,
           "this may be an edge, or the counts of the nodes and the edges; give --skip " +
               std::to_string(first_place_.line) + " for counts, or --no-header for an edge");
  }

  [[nodiscard]] bool may_be_edge() const {
    return is_header_guessed_ && (graph_.names.find(first_[columns_.source]) ||
                                  graph_.names.find(first_[columns_.target]));
  }

  [[nodiscard]] bool may_be_header() const {
    if (graph_.edges.size() < 2) return false;
    const auto ends = std::ranges::count_if(
        words_above_numbers_, [&](std::size_t column) { return columns_.is_end(column); });
    if (ends == 2 || ends < std::ssize(words_above_numbers_)) return true;
    if (!resembles_header_) return false;
    const std::vector<bool> is_below = nodes_below();
    return !is_below[graph_.edges[0].first] && !is_below[graph_.edges[0].second];
  }

  /// As in `n m`, `rows columns m` or `n m start`.
  [[nodiscard]] bool may_be_counts() const {
    if (!std::ranges::all_of(first_, is_whole)) return false;
    const std::size_t below = graph_.edges.size() - 1;
    const bool has_start = below > 1 && to_whole(first_.back()) <= to_whole(first_.front());
    if (to_whole(first_.back()) != below && !(has_start && to_whole(first_[1]) == below))
      return false;
    const std::vector<bool> is_below = nodes_below();
    return to_whole(first_.front()) >=
           static_cast<std::uint64_t>(std::count(is_below.begin(), is_below.end(), true));
  }

  /// For each node, whether an edge after the first has it.
  [[nodiscard]] std::vector<bool> nodes_below() const {
    std::vector<bool> is_below(graph_.names.size());
    for (std::size_t at = 1; at < graph_.edges.size(); ++at)
      is_below[graph_.edges[at].first] = is_below[graph_.edges[at].second] = true;
    return is_below;
  }

  graph_lines& lines_;
  const graph_flags& flags_;
  field_splitter splitter_;
  bool is_separator_sure_;
  graph_file graph_;
  edge_batch batch_{graph_};
  edge_columns columns_;
  std::vector<std::string> first_;  // The first row.
  text_place first_place_;
  bool is_headed_ = false;
  bool is_header_guessed_ = false;                // From names such as stop1 and stop2.
  bool resembles_header_ = false;                 // As from_stop and to_stop do.
  std::vector<std::size_t> words_above_numbers_;  // The columns that have been so thus far.
  char decimal_mark_ = 0;
};

}  // namespace

graph_file read_edge_list(graph_lines& lines, const graph_flags& flags) {
  if (flags.columns.empty() && !lines.at_end()) refuse_other_formats(lines);
  const char separator = declared_separator(lines);
  const text_place top = lines.place();
  const std::vector<std::uint64_t> counts = take_counts(lines);
  graph_file graph = table_reader(lines, flags, separator).read();
  const bool counts_nodes = counts.size() == 1 && counts[0] == graph.names.size();
  if (!counts.empty() && !counts_nodes &&
      (counts.back() != graph.edges.size() ||
       (counts.size() == 2 && counts[0] < graph.names.size()))) {
    fail(top, "this line is narrower than the table, yet does not count its " +
                  std::to_string(graph.names.size()) + " nodes and " +
                  std::to_string(graph.edges.size()) + " edges; --skip passes over it");
  }
  return graph;
}

}  // namespace cli
