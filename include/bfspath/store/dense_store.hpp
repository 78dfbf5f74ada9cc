#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/dense_set.hpp"
#include "bfspath/store/detail/linked_ledger.hpp"

namespace bfspath {
namespace detail {

template <class State, class IndexOf>
using dense_ledger = linked_ledger<dense_set<State, IndexOf>>;

}  // namespace detail

/// A store in flat arrays, for states numbered below `count`. Any other gives `invalid_input`.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class dense_store : public detail::built_in_store<dense_store<State, IndexOf>, State,
                                                  detail::dense_ledger<State, IndexOf>,
                                                  detail::dense_table<State, IndexOf>> {
  static_assert(detail::linking_ledger<detail::dense_ledger<State, IndexOf>> &&
                detail::placing_ledger<detail::dense_ledger<State, IndexOf>>);

 public:
  explicit dense_store(std::size_t count, IndexOf index_of = IndexOf())
      : dense_store::built_in_store(detail::dense_ledger<State, IndexOf>(count, index_of),
                                    detail::dense_table<State, IndexOf>({count, index_of})) {}
};

template <std::copy_constructible State, detail::index_function<State> IndexOf>
[[nodiscard]] dense_store<State, IndexOf> make_dense_store(std::size_t count, IndexOf index_of) {
  return dense_store<State, IndexOf>(count, std::move(index_of));
}

}  // namespace bfspath
