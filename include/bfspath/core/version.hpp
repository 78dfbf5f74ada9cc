#pragma once

// The one place where the version is written. CMake reads it from here.
#define BFSPATH_VERSION_MAJOR 1
#define BFSPATH_VERSION_MINOR 3
#define BFSPATH_VERSION_PATCH 0
