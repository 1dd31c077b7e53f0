// The glTF fuzz target. The tests also run it on the fuzzer's seeds and findings.
#pragma once

#include <string_view>

namespace tenon::fuzz {

/// Reads the input as a .gltf or .glb file, builds the model and poses it. Returns whether it was read.
bool exercise_gltf(std::string_view input);

}  // namespace tenon::fuzz
