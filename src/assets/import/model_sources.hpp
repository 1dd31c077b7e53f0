// Finds the other files that a model names, and records which ones an import depends on.
#pragma once

#include "assets/import_settings.hpp"

namespace tenon {

struct ModelSources {
    ModelSources() = default;
    explicit ModelSources(const std::filesystem::path& model, Relocations moved = {})
        : file(full_path(model)), relocations(std::move(moved)) {}

    /// Where the file is that the model names so. `named` is a full path, or relative to the model's folder.
    [[nodiscard]] std::filesystem::path locate(const std::filesystem::path& named) const;

    /// As locate(), for a file that the import reads. It is recorded even if it is missing.
    std::filesystem::path use(const std::filesystem::path& named);

    /// As use(), but the import does not depend on the texture's content. A texture that is not where the
    /// model says is also looked for beside the model and in its `textures` folder.
    std::filesystem::path use_texture(std::string spelling);

    /// The model's name for that file, as `relocations` and `outside` have it.
    [[nodiscard]] std::string name_of(const std::filesystem::path& named) const;

    std::filesystem::path file;
    Relocations relocations;

    SourceStamps stamps;  ///< The import is valid while these are unchanged.
    Relocations outside;  ///< The buffers, material libraries and textures that the model needs.
};

/// Refuses a file that is over the size limit or an unfetched Git LFS pointer, without reading all of it.
[[nodiscard]] Result<> check_model_source(const std::filesystem::path& file);

/// Decodes the %20 and the like of a URI.
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// The error for a model that a reader cannot make sense of.
[[nodiscard]] std::unexpected<Diagnostic> damaged_model(std::string_view cause,
                                                        const std::filesystem::path& file);

}  // namespace tenon
