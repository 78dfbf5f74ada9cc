#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/dense_index.hpp"

namespace bfspath {

/// A store in flat arrays, for states numbered below `count`. Any other gives `invalid_input`.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class dense_store : public detail::built_in_store<dense_store<State, IndexOf>, State,
                                                  detail::dense_table<State, IndexOf>> {
 public:
  explicit dense_store(std::size_t count, IndexOf index_of = IndexOf())
      : dense_store::built_in_store(
            detail::dense_table<State, IndexOf>({count, std::move(index_of)})) {}
};

template <std::copy_constructible State, detail::index_function<State> IndexOf>
[[nodiscard]] dense_store<State, IndexOf> make_dense_store(std::size_t count, IndexOf index_of) {
  return dense_store<State, IndexOf>(count, std::move(index_of));
}

}  // namespace bfspath
