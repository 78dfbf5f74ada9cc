#include <bfspath/io/moving_ai.hpp>
#include <vector>

#include "fuzz.hpp"

void fuzz::run(const std::string& bytes) {
  check_reader(bytes, [](std::istream& in) {
    std::vector<bfspath::cell> ends;
    for (const bfspath::scenario_query& query : bfspath::read_scenario(in)) {
      for (const bfspath::cell end : {query.from, query.to}) {
        expect(end.row >= 0 && end.row < query.rows && end.col >= 0 && end.col < query.cols);
        ends.push_back(end);
      }
    }
    return ends;
  });
}
