// The fuzz target. The tests also run it on every input that has ever made it fail.
#pragma once

#include <string_view>

namespace tenon::fuzz {

/// The input is a scene followed by the prefabs "1", "2" and so on, each after a "---" line. This function
/// reads, writes, resolves, checks and edits them, and aborts if the results contradict each other.
void exercise(std::string_view input);

}  // namespace tenon::fuzz
