#include <bfspath/graph.hpp>

#include "support/catch.hpp"
#include "support/edge_lists.hpp"
#include "support/layer_log.hpp"

using namespace bfspath;

TEST_CASE("layer_sizes_from_each agrees with a plain search from each source") {
  for (unsigned seed = 0; seed < 90; ++seed) {
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    std::vector<int> sources = sample.nodes;
    sources.resize(std::min<std::size_t>(sources.size(), 70));
    sources.push_back(sources.front());
    const auto each = layer_sizes_from_each(graph, sources);
    const limits limit =
        seed % 4 < 2 ? limits{.max_depth = seed % 3} : limits{.max_states = seed % 11};
    support::layer_log log;
    const auto limited = layer_sizes_from_each(graph, sources, log.listen(limit));
    std::vector<std::size_t> in_turn;
    for (std::size_t at = 0; at < sources.size(); ++at) {
      const auto depths = sample.depths_from({sources[at]});
      std::vector<std::size_t> sizes(each[at].sizes.size());
      for (const auto& [node, depth] : depths) ++sizes.at(depth);
      REQUIRE((each[at].complete() && each[at].sizes == sizes && sizes.back() > 0));
      REQUIRE(each[at].stats == search_stats{depths.size(), depths.size()});
      const layers_result expected = bfs_layer_sizes(sources[at], graph.neighbors(), limit);
      REQUIRE((limited[at].status == expected.status && limited[at].sizes == expected.sizes));
      in_turn.insert(in_turn.end(), expected.sizes.begin(), expected.sizes.end());
    }
    REQUIRE(log.take() == in_turn);
  }
}

TEST_CASE("a search from many sources both pushes and pulls") {
  const auto graph = edge_lists::make_sample(28).graph();
  const auto& parts = detail::graph_access::parts_of(graph);
  const limits none;
  detail::many_source_search search(parts.out, parts.in(), none);
  std::vector<layers_result> results(1);
  search.run(std::vector<detail::node_number>{0}, results);
  CHECK((search.pulled_layers() > 0 && search.pulled_layers() < results[0].sizes.size()));
}

TEST_CASE("each source says why it has no answer") {
  const csr_graph<int> graph({{1, 2}, {2, 3}}, edge_kind::directed);
  const auto each = layer_sizes_from_each(graph, {7, 2});
  CHECK((each[0].status == search_status::invalid_input && each[1].sizes.size() == 2));
  const limits stop{.should_stop = [](const search_stats& /*work*/) { return true; }};
  for (const layers_result& layers : layer_sizes_from_each(graph, std::vector(70, 1), stop))
    CHECK(layers.status == search_status::cancelled);
}

TEST_CASE("max_states bounds the work of each source round a hub") {
  std::vector<std::pair<int, int>> spokes;
  for (int leaf = 1; leaf < 20000; ++leaf) spokes.emplace_back(0, leaf);
  const csr_graph<int> star(spokes, edge_kind::undirected);
  const auto& parts = detail::graph_access::parts_of(star);
  const limits few{.max_states = 10};
  detail::many_source_search search(parts.out, parts.in(), few);
  std::vector<layers_result> results(2);
  search.run(std::vector<detail::node_number>{5, 6}, results);
  CHECK((results[1].reason == "max_states was reached" &&
         results[1].sizes == std::vector<std::size_t>{1, 1}));
  CHECK(search.touched_count() < 20);
}
