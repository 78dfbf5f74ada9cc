// and not the lists themselves

#include <bfspath/search/path.hpp>

int main() { bfspath::bfs_path(0, std::vector<std::vector<int>>(2), 1); }
