// Generates a prefab from a model, with an entity for each node. The prefab is built on demand and is not
// stored in a file. A part's id depends only on its node's name, so it survives any export that keeps the
// name.
#pragma once

#include "assets/import_settings.hpp"
#include "document/document.hpp"

#include <tenon/asset.hpp>
#include <tenon/model.hpp>

namespace tenon {

inline constexpr const char* model_is_read_only =
    "a model's prefab is generated from its file and is read-only; make a variant of it, and edit that";

/// `file` is the model's file, which `reference` points to.
[[nodiscard]] Document model_prefab(const Model& model, const ModelSettings& settings,
                                    const AssetRef& reference, const std::filesystem::path& file);

}  // namespace tenon
