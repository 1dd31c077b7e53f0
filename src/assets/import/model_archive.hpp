// The binary format of an imported model. The importer program returns its result in this format, the cache
// stores it, and an exported game uses it in place of each model file. Only the build of Tenon that wrote an
// archive can read it.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

struct ModelArchive {
    ModelSources sources;
    ImportedModel model;
    std::vector<Diagnostic> errors;  ///< The reasons why the import failed, if it did.
};

[[nodiscard]] std::string encode_model_archive(ModelArchive archive);

/// Returns whether a file that begins with `head` is an archive, of any version.
[[nodiscard]] bool is_model_archive(std::string_view head);

/// Returns nullopt if the bytes are corrupt or from another version.
[[nodiscard]] std::optional<ModelArchive> decode_model_archive(std::string_view bytes);

}  // namespace tenon
