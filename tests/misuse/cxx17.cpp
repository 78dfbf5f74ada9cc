// Compile with -std=c..20

#include <bfspath/bfspath.hpp>

int main() {}
