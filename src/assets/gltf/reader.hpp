// Reads glTF 2.0. Every index and length is checked before it is used, so any input is safe to read.
#pragma once

#include "assets/gltf/draco.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

/// Reads the file's default scene. `decode_draco` is needed only if the file uses Draco.
[[nodiscard]] Result<ImportedModel> read_model(File& file, const DracoDecoder& decode_draco = {});

}  // namespace tenon::gltf
