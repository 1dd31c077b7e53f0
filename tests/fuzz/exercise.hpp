// What the fuzzer does with an input, and what the tests do with each input that it ever failed on.
#pragma once

#include <string_view>

namespace tenon::fuzz {

/// The input is a scene, and then the prefabs "1", "2" and so on, each after a line of "---". Reads, writes,
/// resolves, checks and edits them, and aborts if the results contradict each other.
void exercise(std::string_view input);

}  // namespace tenon::fuzz
