#pragma once

#include <cstdio>
#include <cstdlib>

#define EXPECT(...) \
  ((__VA_ARGS__) ? void() : (std::printf("line %d: %s\n", __LINE__, #__VA_ARGS__), std::exit(1)))
