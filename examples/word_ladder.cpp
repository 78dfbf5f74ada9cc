// Searching from both ends: from one word to another, a letter at a time.

#include <bfspath/bfspath.hpp>
#include <iostream>
#include <set>
#include <string>

int main() {
  const std::set<std::string> words{"bold", "bolt", "card", "cart", "cold", "cord", "corn", "gold",
                                    "hold", "ward", "warm", "wart", "wood", "word", "work", "worn"};
  const auto one_letter_away = [&](const std::string& word, auto&& add) {
    for (std::size_t at = 0; at < word.size(); ++at) {
      std::string next = word;
      for (next[at] = 'a'; next[at] <= 'z'; ++next[at]) {
        if (words.contains(next)) add(next);
      }
    }
  };

  // Every change can be undone, so one function serves both directions.
  const auto found = bfspath::bfs_path_bidirectional(std::string("cold"), one_letter_away, "warm",
                                                     one_letter_away);
  for (const std::string& word : found.path) std::cout << word << '\n';
}
