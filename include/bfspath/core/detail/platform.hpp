#pragma once

// All that depends on the compiler or its flags, each with a portable fallback.

#if __cplusplus < 202002L && (!defined(_MSVC_LANG) || _MSVC_LANG < 202002L)
#error "bfspath needs C++20. Compile with -std=c++20, or /std:c++20"
// Unlike #error, a missing file ends the compilation, before the thousand errors that would follow.
#include "bfspath needs C++20"
#endif

#include <exception>
#include <new>
#include <stdexcept>

// Inlining is forced in a debug build too, or each move would pass through a dozen calls.
#if defined(__GNUC__) && !defined(BFSPATH_DETAIL_PORTABLE)
#define BFSPATH_DETAIL_INLINE [[gnu::always_inline]] inline
#define BFSPATH_DETAIL_INLINE_LAMBDA __attribute__((always_inline))
#define BFSPATH_DETAIL_NOINLINE [[gnu::noinline]]
#define BFSPATH_DETAIL_PREFETCH(address) __builtin_prefetch(address)
#define BFSPATH_DETAIL_ASSUME(condition) \
  ((condition) ? static_cast<void>(0) : __builtin_unreachable())
#else
#define BFSPATH_DETAIL_INLINE inline
#define BFSPATH_DETAIL_INLINE_LAMBDA
#define BFSPATH_DETAIL_NOINLINE
#define BFSPATH_DETAIL_PREFETCH(address) static_cast<void>(address)
#define BFSPATH_DETAIL_ASSUME(condition) static_cast<void>(0)
#endif

// Promises that the steps of the next loop do not overlap in memory.
#if defined(__GNUC__) && !defined(__clang__) && !defined(BFSPATH_DETAIL_PORTABLE)
#define BFSPATH_DETAIL_INDEPENDENT_STEPS _Pragma("GCC ivdep")
#else
#define BFSPATH_DETAIL_INDEPENDENT_STEPS
#endif

// Makes the optimiser forget what it has assumed about an integer.
#if defined(__GNUC__) && defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#define BFSPATH_DETAIL_HIDE_VALUE(variable) __asm__("" : "+r"(variable))
#else
#define BFSPATH_DETAIL_HIDE_VALUE(variable) static_cast<void>(0)
#endif

// The tests define this macro. In a user's build the assertions compile to nothing.
#ifdef BFSPATH_DETAIL_CHECKED
#include <cassert>
#define BFSPATH_DETAIL_ASSERT(condition) assert(condition)
#else
#define BFSPATH_DETAIL_ASSERT(condition) static_cast<void>(0)
#endif

namespace bfspath::detail {

template <class T>
inline constexpr bool is_wide_integer = false;
#ifdef __SIZEOF_INT128__
__extension__ template <>
inline constexpr bool is_wide_integer<__int128> = true;
__extension__ template <>
inline constexpr bool is_wide_integer<unsigned __int128> = true;
#endif

/// Rejects a constructor's arguments. Without exceptions this returns, and the caller must leave
/// an empty object, on which every search says `invalid_input`.
inline void reject_argument([[maybe_unused]] const char* cause) {
#if defined(__cpp_exceptions)
  throw std::invalid_argument(cause);
#endif
}

/// Does what a failed `new` does.
[[noreturn]] inline void out_of_memory() {
#if defined(__cpp_exceptions)
  throw std::bad_alloc();
#else
  std::terminate();
#endif
}

}  // namespace bfspath::detail
