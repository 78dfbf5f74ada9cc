#include <algorithm>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "support/data.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

std::string ask_graph(const std::string& flags, const std::string& input = "", int code = 0) {
  return answer("bfspath graph " + flags, input, code);
}

void check_graph_refusal(const std::string& flags, const std::string& input,
                         const std::string& message) {
  check_refusal(run("bfspath graph " + flags, input), message);
}

using node_distances = std::map<std::string, double>;

/// Reads what `--print distances` gives, and checks that the nearest come first.
node_distances printed_distances(const std::string& printed) {
  std::istringstream in(printed);
  node_distances distances;
  std::vector<double> order;
  std::string name;
  while (in >> name && in >> distances[name]) order.push_back(distances[name]);
  CHECK(order.size() == distances.size());
  CHECK(std::ranges::is_sorted(order));
  return distances;
}

struct named_arc {
  std::string from, to;
  double cost = 1;
};

node_distances bellman_ford(const std::vector<named_arc>& arcs, const std::string& start) {
  node_distances best{{start, 0}};
  for (bool changed = true; std::exchange(changed, false);) {
    for (const auto& [from, to, cost] : arcs) {
      if (!best.contains(from) || (best.contains(to) && best[to] <= best[from] + cost)) continue;
      best[to] = best[from] + cost;
      changed = true;
    }
  }
  return best;
}

/// LDBC gives a node and then its neighbours on each line.
std::string ldbc_edges(const std::string& name) {
  std::string edges;
  for (const std::string& line : data_lines("graphs/ldbc/" + name)) {
    std::istringstream in(line);
    std::string from;
    in >> from;
    for (std::string to; in >> to;) edges += from + ' ' + to + '\n';
  }
  return edges;
}

node_distances ldbc_answers(const std::string& name) {
  node_distances answers;
  for (const std::string& line : data_lines("graphs/ldbc/" + name)) {
    const double value = std::stod(line.substr(line.find(' ')));
    if (value < 1e18) answers[line.substr(0, line.find(' '))] = value;
  }
  return answers;
}

}  // namespace

TEST_CASE("graph answers each question") {
  const std::string roads = "a b 1\nb c 0.25\na c 7\nd c 1e-10\nx y 1\n";
  const std::string flags = "--directed --weighted ";
  CHECK(ask_graph(flags + "--from a --to c", roads) == "a\nb\nc\n");
  CHECK(ask_graph(flags + "--from a --to c --print length", roads) == "2\n");
  CHECK(ask_graph(flags + "--from d --to c --print cost", roads) == "1e-10\n");
  CHECK(ask_graph(flags + "--from a", roads) == "a 0\nb 1\nc 1.25\n");
  CHECK(ask_graph(flags + "--from c --to a", roads, 1) == "no path\n");
  CHECK(ask_graph(flags, roads) == "nodes 6\nedges 5\ncomponents 2\ndiameter 1\n");
  CHECK(ask_graph("--undirected --unweighted --from a --to d --print cost", roads) == "2\n");
  check_graph_refusal(flags + "--to a", roads, "both --from and --to");
  check_graph_refusal(flags + "--from a --print summary", roads, "takes no --from");
  check_graph_refusal(flags + "--from a --to b --print distances", roads, "no --to");
  check_graph_refusal(flags + "--undirected", roads, "--undirected");
  check_refusal(run("bfspath graph --from a --to c " + flags, "a b 1e308\nb c 1e308"), "add up", 3);
}

TEST_CASE("an edge list is the same however it was saved") {
  for (const char* text :
       {"7 007\n007 c", "% x\n\n 7   007  \r# y\r007\tc\r", "7\t007\t\n007\tc\n",
        "\xEF\xBB\xBFSource,Target\r\n7, 007\r\n,\r\n007,c\r\n", "from;to;\n7;007;\n007;c;\n",
        "\"7\"  \"007\"\n007 \"c\"\n", "\"7\",\"007\"\n\"007\" , c\n", "7,\t007\n007,\tc\n"}) {
    CAPTURE(text);
    CHECK(ask_graph("--directed --from 7", text) == "7 0\n007 1\nc 2\n");
  }
  CHECK(ask_graph("--directed --from c", "c p\np \"a \"\"b\"\"\"\n") == "c 0\np 1\na \"b\" 2\n");
}

TEST_CASE("a bad line of a graph is refused with its cause") {
  const std::string weighted = "--directed --weighted";
  check_graph_refusal("--directed", "1 2\n3\n", "line 2, column 1: expected two nodes");
  check_graph_refusal("--directed", "a b\nc d e\n",
                      "column 5: this line has 3 columns, but line 1 has 2");
  check_graph_refusal("--directed", "1,2\n,4\n", "empty");
  check_graph_refusal("--directed", "a,\"b\nc,d\n", "not closed");
  check_graph_refusal("--directed", "a,b\"c\n", "out of place");
  check_graph_refusal("--directed", "u,v\n1,2\n", "may be a header");
  check_graph_refusal("--directed --unweighted", "u,v,km\na,b,2\n", "may be a header");
  check_graph_refusal("--directed", "1 2\t3\n", "one kind of separator");
  check_graph_refusal("--directed", "# Nothing\n", "no edges");
  check_graph_refusal("--directed", "\xFF\xFEx", "UTF-16");
  check_graph_refusal(weighted, "1 2\n", "needs a cost");
  check_graph_refusal(weighted, "1 2 -1\n", "negative");
  for (const std::string cost : {"nan", "inf", "1e999", "1,5,0", "0x10"})
    check_graph_refusal(weighted, "a;b;" + cost, "not '" + cost + "'");
  check_graph_refusal("", "p sp 2 1\na 1 3 1\n", "from 1 to 2, not '3'");
  check_graph_refusal("", "p sp 2 1\na 1 2 1\na 2 1 1\n", "line 3");
  check_graph_refusal("", "p edge 2 1\ne 1 2\n", "p sp");
}

TEST_CASE("a table's columns are found by its header, or by --columns") {
  const std::string flags = "--directed --weighted --from a";
  for (const char* text :
       {"Weight,TARGET,id,Source\n2,b,7,a\n", "\tfrom\tto\tlength_m\tnote\n0\ta\tb\t2\t\n",
        "toll,stop2,stop1\n2,b,a\n", "2 1\na b 2\n", "\"sep=|\"\na|b|2\n"}) {
    CAPTURE(text);
    CHECK(ask_graph(flags, text) == "a 0\nb 2\n");
  }
  CHECK(ask_graph("--directed --from a --skip 2 --columns V,u,3", "Title\n\nu,v,w\nb,a,2\n") ==
        "a 0\nb 2\n");
  CHECK(ask_graph(flags + " --header", "u,v,w\na,b,2\n") == "a 0\nb 2\n");
  CHECK(ask_graph("--directed --from v1", "v1 v2\nv2 v3\n") == "v1 0\nv2 1\nv3 2\n");
  CHECK(ask_graph("--directed --from a --comments", "a,b\n#b,c\n") == "a 0\nb 1\n");
}

TEST_CASE("a table that could mean two things is refused, with the flag that settles it") {
  const std::string weighted = "--directed --weighted";
  check_graph_refusal(weighted, "from,to,time,length\n1,2,3,4\n",
                      "--columns SOURCE,TARGET[,COST] from among 1 'from', 2 'to'");
  check_graph_refusal(weighted, "x1,x2,y1,y2\n1,2,3,4\n", "--columns");
  check_graph_refusal(weighted, "9 9\n1 2 3\n", "--skip");
  check_graph_refusal(weighted, "a;b;1,5\nb;c;1.200\n", "thousands");
  check_graph_refusal(weighted, "\"a,b\",c,far\n", "line 1, column 9");
  check_graph_refusal("--directed --columns 1,3", "a,b\n", "one column '3'");
  check_graph_refusal(weighted + " --columns 1,2", "a,b\n", "three --columns");
  check_graph_refusal("", "a 1 2 3\na 2 3  x\n", "line 2, column 8");
  const std::string unweighted = "--directed --unweighted";
  check_graph_refusal(unweighted, "graph\n[\n", "GML");
  check_graph_refusal(unweighted, "<?xml version=\"1.0\"?>\n<graphml>\n", "GraphML");
  check_graph_refusal(unweighted, "nodedef>name VARCHAR,label VARCHAR\na,A\n", "GDF");
  check_graph_refusal(unweighted, "a - b\nb - c\n", "arrows");
  check_graph_refusal(unweighted, "(1, 2)\n(2, 3)\n", "brackets");
  CHECK(ask_graph("--directed --from '(0, 1)'", "(0, 1)\ta - b\n") == "(0, 1) 0\na - b 1\n");
  check_graph_refusal(unweighted, "from,to\na,b\nfrom,to\n", "line 3, column 1: this repeats");
  check_graph_refusal(weighted, "3 2 1\n1 2 5\n2 3 5\n", "--skip 1");
  CHECK(ask_graph(weighted + " --from 3", "3 2 5\n2 1 5\n1 3 5\n") == "3 0\n2 5\n1 10\n");
  CHECK(ask_graph(weighted + " --from 1", "1 0 1\n") == "1 0\n0 1\n");
  check_graph_refusal(unweighted, "1: 2 3\n2: 1 3\n", "adjacency");
  check_graph_refusal(unweighted, "1,1,0\n1,1,1\n0,1,1\n", "matrix");
}

TEST_CASE("a first row that only resembles a header is neither dropped nor taken for an edge") {
  for (const std::string header :
       {"to_stop,from_stop", "dst_id,src_id", "child,parent", "Node B,Node A",
        "Destination airport,Source airport", ":END_ID,:START_ID", "stop_to,stop_from"}) {
    CAPTURE(header);
    const std::string text = header + "\nx,y\n";
    check_graph_refusal("--directed", text, "--header or --no-header");
    CHECK(ask_graph("--directed --header --from y", text) == "y 0\nx 1\n");
  }
  for (const char* edges :
       {"parent,child\nchild,x\n", "x,parent\nchild,y\n", "start,end\nx,y\n", "a,b\nx,y\n",
        "room_a,room_b\nroom_c,room_d\n", "source1,target1\nx,y\n"}) {
    CAPTURE(edges);
    CHECK(ask_graph("--directed", edges).find("edges 2\n") != std::string::npos);
  }
}

TEST_CASE("Matrix Market says what kind of graph it is") {
  const std::string banner = "%%MatrixMarket matrix coordinate ";
  const std::string general = banner + "real general\n3 3 1\n2 1 2.5\n";
  CHECK(ask_graph("--weighted --from 2", general) == "2 0\n1 2.5\n");
  CHECK(ask_graph("--unweighted --from 1", general) == "1 0\n");
  check_graph_refusal("", general, "--unweighted");
  check_graph_refusal("--directed", banner + "pattern symmetric\n2 2 0\n", "does not apply");
  check_graph_refusal("--weighted", banner + "pattern general\n2 2 0\n", "does not apply");
  check_graph_refusal("", banner + "pattern general\n2 3 0\n", "square");
}

TEST_CASE("nodes that a header only counts take no memory") {
  const std::string sparse = "c Few roads\np sp 9000000000000 1\na 1 9000000000000 3\n";
  CHECK(ask_graph("", sparse) ==
        "nodes 9000000000000\nedges 1\ncomponents 8999999999999\ndiameter 1\n");
  CHECK(ask_graph("--from 5 --to 5", sparse) == "5\n");
  CHECK(ask_graph("", "p sp 2 0") == "nodes 2\nedges 0\ncomponents 2\ndiameter 0\n");
}

TEST_CASE("a node's name cannot steer the terminal") {
  CHECK(ask_graph("--directed --from a", "a \x1B[2J\xC2\x9B\xFF\xC3\xA9\n") ==
        "a 0\n\\x1B[2J\\xC2\\x9B\\xFF\xC3\xA9 1\n");
  check_graph_refusal("--directed --from '\x1B\n'", "a b\n", "no node '\\x1B\\x0A'");
  check_graph_refusal("--directed", "\x1B\n", "'\\x1B'");
}

TEST_CASE("names of every kind keep their own distances") {
  // Numbers just above 65536 are hashed at first, and come within the array as the nodes grow.
  std::mt19937 random(1);
  const auto any_name = [&] {
    const std::vector<std::string> prefixes{"", "0", "n", "66", "9000000000"};
    const std::string& prefix = prefixes[random() % prefixes.size()];
    return prefix + std::to_string(100 + random() % 100);
  };
  std::vector<named_arc> arcs;
  std::string text;
  for (int count = 0; count < 3000; ++count) {
    arcs.push_back({any_name(), any_name(), static_cast<double>(random() % 9)});
    const auto& [from, to, cost] = arcs.back();
    text +=
        (count % 3 == 0 ? '"' + from + '"' : from) + ',' + to + ',' + std::to_string(cost) + '\n';
  }
  CHECK(printed_distances(ask_graph("--directed --weighted --from " + arcs[0].from, text)) ==
        bellman_ford(arcs, arcs[0].from));
}

TEST_CASE("graph gives the published summary of Facebook", "[data]") {
  CHECK(ask_graph("--undirected " + quote(DATA_DIR "/graphs/facebook_combined.txt")) ==
        "nodes 4039\nedges 88234\ncomponents 1\ndiameter 8\n");
}

TEST_CASE("graph finds the distances in Rome, and a path of that cost", "[data]") {
  const std::string rome = quote(DATA_DIR "/graphs/rome99.gr");
  std::vector<named_arc> arcs;
  for (const std::string& line : data_lines("graphs/rome99.gr")) {
    std::istringstream in(line.substr(1));
    if (named_arc arc; line[0] == 'a' && in >> arc.from >> arc.to >> arc.cost) arcs.push_back(arc);
  }
  const node_distances best = bellman_ford(arcs, "1");
  CHECK(ask_graph(rome).starts_with("nodes 3353\nedges 8870\n"));
  CHECK(printed_distances(ask_graph(rome + " --from 1")) == best);

  std::istringstream path(ask_graph(rome + " --from 1 --to 3353"));
  std::string here;
  path >> here;
  CHECK(here == "1");
  for (std::string next; path >> next; here = next) {
    CHECK(std::ranges::any_of(arcs, [&](const named_arc& arc) {
      return arc.from == here && arc.to == next && best.at(here) + arc.cost == best.at(next);
    }));
  }
  CHECK(here == "3353");
}

TEST_CASE("graph gives LDBC's answers", "[data]") {
  for (const std::string kind : {"dir", "undir"}) {
    const std::string flag = "--" + kind + "ected ";
    CHECK(printed_distances(ask_graph(flag + "--from 1", ldbc_edges("bfs/" + kind + "-input"))) ==
          ldbc_answers("bfs/" + kind + "-output"));
    const std::string costed = quote(DATA_DIR "/graphs/ldbc/sssp/" + kind + "-input.e");
    CHECK(printed_distances(ask_graph(flag + "--weighted --from 1 " + costed)) ==
          ldbc_answers("sssp/" + kind + "-output"));
    const node_distances labels = ldbc_answers("wcc/" + kind + "-output");
    const auto roots = std::ranges::count_if(
        labels, [](const auto& label) { return std::stod(label.first) == label.second; });
    CHECK(ask_graph(flag, ldbc_edges("wcc/" + kind + "-input"))
              .find("components " + std::to_string(roots) + '\n') != std::string::npos);
  }
}
