#include <bfspath/graph.hpp>

#include "support/catch.hpp"
#include "support/edge_lists.hpp"
#include "support/layer_log.hpp"

using namespace bfspath;

TEST_CASE("distances_from and solve agree with a plain search") {
  for (unsigned seed = 0; seed < 210; ++seed) {
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    graph_store store(graph);
    const int source = sample.nodes[seed % 4 % sample.nodes.size()];
    const auto expected = sample.depths_from({source});
    const auto found = distances_from(graph, source);
    std::vector<std::size_t> sizes(found.sizes.size());
    for (const int node : sample.nodes) {
      const std::size_t depth = expected.contains(node) ? expected.at(node) : no_path;
      REQUIRE(found.distance(node) == depth);
      for (const result<int>& way : {found.path_to(node), solve(graph, source, node, store)}) {
        REQUIRE((way.length() == depth && sample.has_path(way.path)));
        REQUIRE((way ? way.path.front() == source && way.path.back() == node
                     : way.status == search_status::unreachable));
      }
      if (depth != no_path) ++sizes.at(depth);
    }
    REQUIRE((found.complete() && found.sizes == sizes));
    REQUIRE(found.stats == search_stats{expected.size(), expected.size()});
    REQUIRE(found.farthest().length() + 1 == sizes.size());

    const std::vector sources{source, sample.nodes.back(), source};
    const auto from_either = distances_from(graph, from_any(sources));
    for (const auto& [node, depth] : sample.depths_from(sources))
      REQUIRE(from_either.distance(node) == depth);
  }
}

TEST_CASE("a search of depths goes both ways, and can be run again") {
  const edge_lists::sample sample = edge_lists::make_sample(28);
  const auto graph = sample.graph();
  const auto& parts = detail::graph_access::parts_of(graph);
  detail::depth_search search(parts.out, parts.in(), parts.hints);
  for (const detail::node_number source : {0U, 1U, 2U}) {
    detail::budget unlimited;
    const layers_result layers = search.run({&source, 1}, unlimited);
    CHECK(layers.sizes == distances_from(graph, sample.nodes[source]).sizes);
    CHECK((search.bottom_up_layers() > 0 && search.bottom_up_layers() < layers.sizes.size()));
  }
}

TEST_CASE("limits cut distances_from short as they do bfs_layer_sizes") {
  for (unsigned seed = 0; seed < 140; ++seed) {
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    const int source = sample.nodes.front();
    const auto depths = sample.depths_from({source});
    for (const limits& limit : {limits{.max_depth = seed % 4}, limits{.max_states = seed % 23}}) {
      const layers_result expected = bfs_layer_sizes(source, graph.neighbors(), limit);
      support::layer_log log;
      const auto found = distances_from(graph, source, log.listen(limit));
      REQUIRE(log.take() == expected.sizes);
      REQUIRE((found.status == expected.status && found.sizes == expected.sizes));
      REQUIRE(found.stats.discovered == expected.stats.discovered);
      REQUIRE(found.farthest().status == found.status);
      for (const auto& [node, depth] : depths) {
        const result<int> way = found.path_to(node);
        REQUIRE((way ? way.length() == depth : way.status == search_status::limit_reached));
      }
    }
  }
}

TEST_CASE("a search of a graph says why it has no answer") {
  const csr_graph<int> graph({{1, 2}, {2, 3}}, edge_kind::directed);
  const limits stop{.should_stop = [](const search_stats& /*work*/) { return true; }};
  CHECK(distances_from(graph, 1, stop).status == search_status::cancelled);
  CHECK(solve(graph, 1, 3, stop).status == search_status::cancelled);
  CHECK(solve(graph, 1, 3, {.max_depth = 1}).status == search_status::limit_reached);
  CHECK(solve(graph, 1, 4).status == search_status::invalid_input);
  CHECK(distances_from(graph, 0).farthest().status == search_status::invalid_input);
  CHECK(distances_from(graph, 1).path_to(4).status == search_status::invalid_input);
}

TEST_CASE("on_layer hears of the layers of solve, and not of the searches within diameter") {
  const csr_graph<int> graph({{1, 2}, {2, 3}, {3, 4}}, edge_kind::directed);
  support::layer_log log;
  CHECK(solve(graph, 1, 4, log.listen()).length() == 3);
  CHECK(log.take() == std::vector<std::size_t>{1, 1, 1});
  CHECK(diameter(graph, log.listen()).length() == 3);
  CHECK(log.take().empty());
}
