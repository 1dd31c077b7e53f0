// Finds the asset files whose values the Inspector shows, and the shader that they use.
#pragma once

#include "authoring/workspace.hpp"

#include <tenon/shader.hpp>

namespace tenon {

/// Returns the selected assets. If entities are selected instead, returns the material file that all of their
/// Mesh Renderers use, if there is one.
[[nodiscard]] std::vector<std::string> inspected_assets(Workspace& workspace);

/// Returns the shader that all of those assets use, if they are materials. Otherwise returns null.
[[nodiscard]] std::shared_ptr<const Shader> inspected_shader(Workspace& workspace);

/// Returns the names of the parameters that a material file stores, but that the shader does not take.
[[nodiscard]] std::vector<std::string> unused_parameters(const AssetIndex& index, const std::string& material,
                                                         const Shader& shader);

}  // namespace tenon
