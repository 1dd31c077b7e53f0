// Finds the other files that a model refers to, and records which ones an import depends on.
#pragma once

#include "assets/import_settings.hpp"

namespace tenon {

struct ModelSources {
    ModelSources() = default;
    explicit ModelSources(const std::filesystem::path& model, Relocations moved = {})
        : file(full_path(model)), relocations(std::move(moved)) {}

    /// Returns the location of a file that the model refers to. `named` is a full path, or is relative to the
    /// model's folder.
    [[nodiscard]] std::filesystem::path locate(const std::filesystem::path& named) const;

    /// Works like locate(), and records the file as a dependency of the import, even if it is missing.
    std::filesystem::path use(const std::filesystem::path& named);

    /// Works like use(), but the import does not depend on the texture's content. If the texture is not at
    /// its stated path, this also looks beside the model and in the model's `textures` folder.
    std::filesystem::path use_texture(std::string spelling);

    /// Returns the model's name for a file, which is its key in `relocations` and `outside`.
    [[nodiscard]] std::string name_of(const std::filesystem::path& named) const;

    std::filesystem::path file;
    Relocations relocations;

    SourceStamps stamps;  ///< The import is valid while these files are unchanged.
    Relocations outside;  ///< The buffers, material libraries and textures that the model needs.
};

/// Rejects a file that is over the size limit or is an unfetched Git LFS pointer, without reading all of it.
[[nodiscard]] Result<> check_model_source(const std::filesystem::path& file);

/// Decodes the percent escapes of a URI, such as %20.
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// Returns the error for a model that a reader cannot parse.
[[nodiscard]] std::unexpected<Diagnostic> damaged_model(std::string_view cause,
                                                        const std::filesystem::path& file);

}  // namespace tenon
