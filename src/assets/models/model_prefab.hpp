// A model as a prefab, with an entity for each node. No file holds it: it is made from the model when needed.
// A part's id follows from its node's name alone, so it outlasts any export that keeps the name.
#pragma once

#include "assets/import_settings.hpp"
#include "document/document.hpp"

#include <tenon/asset.hpp>
#include <tenon/model.hpp>

namespace tenon {

inline constexpr const char* model_is_read_only =
    "a model's prefab follows its file, and cannot be changed; make a variant of it, and change that";

/// `file` is the model's, to which `reference` leads.
[[nodiscard]] Document model_prefab(const Model& model, const ModelSettings& settings,
                                    const AssetRef& reference, const std::filesystem::path& file);

}  // namespace tenon
