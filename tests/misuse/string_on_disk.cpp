// it must be trivially copyable

#include <bfspath/scale/disk.hpp>

int main() {
  bfspath::disk::bfs_layer_sizes({}, std::string(),
                                 [](const std::string& s, auto&& add) { add(s); });
}
