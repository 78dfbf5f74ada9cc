// this State holds a pointer or a view

#include <bfspath/scale/disk.hpp>

struct walker {
  const int* maze;
  int at;
};

int main() {
  bfspath::disk::bfs_layer_sizes({}, walker{}, [](walker from, auto&& add) { add(from); });
}
