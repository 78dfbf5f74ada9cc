// The bfspath tool: its arguments, and how it ends.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <bfspath/core/version.hpp>
#include <charconv>
#include <iostream>
#include <map>
#include <new>
#include <string>
#include <string_view>

#include "commands.hpp"
#include "costs.hpp"
#include "memory_limits.hpp"
#include "printable.hpp"

namespace cli {
namespace {

/// Rewrites the number too, since CLI11 would take a leading zero for octal.
CLI::Validator whole_number(std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) {
  const auto check = [=](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
      const std::string top = most == UINT64_MAX ? "" : " to " + std::to_string(most);
      return "expected a whole number from " + std::to_string(least) + top + ", not '" + text + "'";
    }
    text = std::to_string(value);
    return {};
  };
  return {check, ""};
}

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// An option whose one word is two numbers, such as `3x4` or `0,7`.
template <class Pair>
CLI::Option* add_pair(CLI::App& command, const std::string& name, Pair& pair,
                      const std::string& form, const CLI::Validator& number,
                      const std::string& help) {
  const auto read = [=, &pair](const std::string& text) {
    const std::size_t mark = text.find_first_of(form[1] == 'x' ? "xX" : ",");
    if (mark == std::string::npos) {
      throw CLI::ValidationError(name, "expected " + form + ", not '" + text + "'");
    }
    const auto part = [&](const std::string& digits) {
      const std::string complaint = number(std::string(without_blanks(digits)));
      if (!complaint.empty()) throw CLI::ValidationError(name, complaint);
      return std::stoi(digits);
    };
    pair = int_pair{part(text.substr(0, mark)), part(text.substr(mark + 1))};
  };
  return command.add_option_function<std::string>(name, read, help)->type_name(form);
}

void add_choice(CLI::App& command, std::string& choice, const std::vector<std::string>& choices) {
  command.add_option("--print", choice, "What to print; the first by default")
      ->check(CLI::IsMember(choices));
}

void add_diagonal(CLI::App& command, bfspath::diagonal& rule) {
  using enum bfspath::diagonal;
  static const std::map<std::string, bfspath::diagonal> rules{
      {"no-corner", no_corner}, {"one-corner", one_corner}, {"always", always}};
  command
      .add_option_function<std::string>(
          "--diagonal", [&rule](const std::string& name) { rule = rules.at(name); },
          "Allow diagonal moves: past no wall, one, or two")
      ->check(CLI::IsMember(rules));
}

CLI::Option* add_diagonal_cost(CLI::App& command, std::optional<double>& cost) {
  const auto read = [&cost](const std::string& text) {
    cost = to_diagonal_cost(text);
    if (cost) return;
    throw CLI::ValidationError("--diagonal-cost",
                               "expected sqrt2 or a number from 1 to 2, not '" + text + "'");
  };
  return command
      .add_option_function<std::string>("--diagonal-cost", read,
                                        "What a diagonal move costs, from 1 to 2; 1 by default")
      ->type_name("sqrt2|NUMBER");
}

constexpr const char* file_help = "The input; standard input if it is - or left out";
constexpr std::uint64_t longest_side = std::uint64_t{1} << 30U;

/// Unlike CLI11's own reading of an optional, this keeps an empty word.
CLI::Option* add_symbols(CLI::App& command, const std::string& name,
                         std::optional<std::string>& symbols, const std::string& help) {
  const auto read = [&symbols](const std::string& text) { symbols = text; };
  return command.add_option_function<std::string>(name, read, help)->type_name("CHARS");
}

void add_inflate(CLI::App& command, std::optional<double>& radius) {
  const auto read = [&radius](const std::string& text) {
    radius = to_real(text);
    if (radius && *radius >= 0) return;
    throw CLI::ValidationError("--inflate", "expected a radius of 0 or more, not '" + text + "'");
  };
  command.add_option_function<std::string>("--inflate", read, "Keep more than this far from walls")
      ->type_name("RADIUS");
}

void describe(CLI::App& command, maze_options& options) {
  command.add_option("file", options.file, file_help);
  add_pair(command, "--from", options.from, "R,C", whole_number(0, longest_side),
           "The start, in place of the file's");
  add_pair(command, "--to", options.to, "R,C", whole_number(0, longest_side),
           "The goal, in place of the file's");
  add_diagonal(command, options.rule);
  add_diagonal_cost(command, options.diagonal_cost)->needs("--diagonal");
  add_inflate(command, options.inflate);
  add_choice(command, options.print, {"path", "moves", "length", "cost", "waypoints", "map"});
  command.add_flag("--one-based", options.one_based, "Count rows and columns from 1, in and out");
  command.add_option("--image", options.image, "Also draw the search")->type_name("OUT.png");
  command.add_option("--format", options.format, "How a text is laid out; costs is never guessed")
      ->check(CLI::IsMember(maze_formats()));
  add_symbols(command, "--wall", options.wall,
              "The walls of a text; numbers and ranges, as 54-83, are separated by commas");
  add_symbols(command, "--open", options.open, "Its open cells");
  add_symbols(command, "--start", options.start, "Its start");
  add_symbols(command, "--goal", options.goal, "Its goals, of which the nearest is taken");
  command
      .add_option(
          "--threshold", options.threshold,
          "The darkest grey that is open in a picture, up to 255; by default 7/8 of its ground")
      ->transform(whole_number(0, 255));
  command.add_flag("--no-crop", options.no_crop, "Keep a picture's margin as part of the maze");
}

void describe(CLI::App& command, scen_options& options) {
  command.add_option("file", options.file, file_help);
  command.add_option("--map", options.map, "The map, if it does not lie beside the scenario");
  add_diagonal(command, options.rule);
  add_diagonal_cost(command, options.diagonal_cost);
  command.add_flag("--check", options.check,
                   "Compare with the published lengths; implies no-corner and sqrt2");
}

#ifdef WITH_GRAPH_COMMAND
/// Adds `--NAME`, and its opposite with `prefix` before the name.
void add_either(CLI::App& command, const std::string& name, const std::string& prefix,
                std::optional<bool>& choice, const std::string& help,
                const std::string& opposite_help) {
  CLI::Option* const yes = command.add_flag_callback("--" + name, [&] { choice = true; }, help);
  command.add_flag_callback(
             "--" + prefix + name, [&] { choice = false; }, opposite_help)
      ->excludes(yes);
}

void describe(CLI::App& command, graph_options& options) {
  command.add_option("file", options.file, file_help);
  add_either(command, "directed", "un", options.flags.directed,
             "An edge leads from its first node to its second", "An edge leads both ways");
  add_either(command, "weighted", "un", options.flags.weighted, "A column is the edge's cost",
             "Every edge costs 1");
  command.add_option("--columns", options.flags.columns, "By name, or by number from 1")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("SOURCE,TARGET[,COST]");
  add_either(command, "header", "no-", options.flags.header, "The first row names the columns",
             "The first row is an edge");
  command.add_option("--skip", options.flags.skip, "Pass over so many lines at the top")
      ->transform(whole_number())
      ->type_name("LINES");
  add_either(command, "comments", "no-", options.flags.comments,
             "A line that starts with # or % is a comment", "A name may start with # or %");
  add_symbols(command, "--from", options.from, "The start, by its name in the file")
      ->type_name("NODE");
  add_symbols(command, "--to", options.to, "The goal")->type_name("NODE");
  command
      .add_option("--print", options.print,
                  "By default path, distances with no goal, or summary with no end")
      ->check(CLI::IsMember({"path", "length", "cost", "distances", "summary"}));
}
#endif

void describe(CLI::App& command, puzzle_options& options) {
  command.add_option("file", options.file, file_help);
  add_pair(command, "--size", options.size, "RxC", whole_number(1, 10),
           "For boards that are not square");
  command
      .add_option("--goal", options.goal, "The goal; by default the tiles in order, the blank last")
      ->type_name("TILES|snail|blank-first");
  add_choice(command, options.print, {"moves", "length", "boards"});
  command
      .add_option("--max-states", options.max_states,
                  "Give up on a board after so many; above 16 cells, by default what fits in 4 GB")
      ->transform(whole_number());
  command.add_flag("--any", options.any, "Some solution at once, not always a shortest one")
      ->excludes("--max-states");
}

void describe(CLI::App& command, layers_options& options) {
  add_pair(command, "size", options.size, "RxC", whole_number(1, 10),
           "The puzzle's rows and columns")
      ->required();
  command.add_option("--threads", options.threads, "By default one for each core")
      ->transform(whole_number(1, 256));
  command.add_option("--max-depth", options.max_depth, "Stop after this layer")
      ->transform(whole_number());
  command
      .add_option("--work-dir", options.work_dir, "Search on disk, or go on with the search there")
      ->check([](const std::string& folder) { return folder.empty() ? "expected a folder" : ""; })
      ->type_name("FOLDER");
  command
      .add_option("--memory", options.memory,
                  "The most to use, such as 2G; 256M by default on disk")
      ->transform(CLI::AsSizeValue(false))
      ->check(whole_number(1))
      ->type_name("SIZE");
}

void describe(CLI::App& command, generate_options& options) {
  command.add_option("kind", options.kind)
      ->required()
      ->check(CLI::IsMember({"open", "random", "maze", "serpentine"}));
  add_pair(command, "size", options.size, "RxC", whole_number(1, longest_side),
           "The grid's rows and columns")
      ->required();
  command.add_option("--seed", options.seed, "1 by default")->transform(whole_number());
  command
      .add_option("--walls", options.walls,
                  "The percentage of walls in a random grid; 30 by default")
      ->transform(whole_number(0, 100));
}

template <class Options>
void add_command(CLI::App& app, exit_code& code, const std::string& name,
                 const std::string& purpose, const std::string& example) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *app.add_subcommand(name, purpose + "\n  bfspath " + name + ' ' + example);
  describe(command, *options);
  command.callback([options, &code] { code = run(*options); });
}

exit_code run_tool(int argc, char** argv) {
  CLI::App app("Shortest paths in mazes, graphs and sliding puzzles", "bfspath");
  app.set_version_flag("--version", "bfspath " + std::to_string(BFSPATH_VERSION_MAJOR) + '.' +
                                        std::to_string(BFSPATH_VERSION_MINOR) + '.' +
                                        std::to_string(BFSPATH_VERSION_PATCH));
  app.require_subcommand(0, 1);
  app.footer(
      "Exit codes: 0 answered, 1 no path or a mismatch, 2 bad input or usage, 3 a limit was "
      "reached");
  exit_code code = answered;
  add_command<maze_options>(app, code, "maze",
                            "Solve a maze, as text or a picture:", "maze.txt --print map");
  add_command<scen_options>(app, code, "scen", "Answer a Moving AI scenario:", "arena.map.scen");
#ifdef WITH_GRAPH_COMMAND
  add_command<graph_options>(
      app, code, "graph",
      "Search an edge list, DIMACS or Matrix Market file:", "roads.gr --from 1 --to 9");
#endif
  add_command<puzzle_options>(app, code, "puzzle",
                              "Solve sliding puzzles:", "boards.txt --print length");
  add_command<layers_options>(app, code, "layers", "Count a puzzle's boards at each depth:", "3x3");
  add_command<generate_options>(app, code, "generate", "Make a grid:", "maze 21x41 --seed 7");
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::RequiredError("A command");
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw failure(std::string(error.what()) + " (see --help)");
  }
  if (!std::cout.flush()) throw failure("cannot write to standard output");
  return code;
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const auto complain = [](const char* message, cli::exit_code code) {
    std::cerr << "bfspath: " << cli::printable(message) << '\n';
    return code;
  };
  try {
    return cli::run_tool(argc, argv);
  } catch (const cli::failure& error) {
    return complain(error.what(), error.code);
  } catch (const std::bad_alloc&) {
    return complain("out of memory", cli::over_limit);
  } catch (const std::exception& error) {
    return complain(error.what(), cli::bad_input);
  }
}
