// The binary form of an imported model. The importer program hands its result over in it, the cache stores
// it, and an exported game has it in place of each model file. Only the build of Tenon that wrote it reads
// it.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

struct ModelArchive {
    ModelSources sources;
    ImportedModel model;
    std::vector<Diagnostic> errors;  ///< If the import failed, why.
};

[[nodiscard]] std::string encode_model_archive(ModelArchive archive);

/// Whether a file that begins so is an archive, of any version.
[[nodiscard]] bool is_model_archive(std::string_view head);

/// Empty if the bytes are damaged or from another version.
[[nodiscard]] std::optional<ModelArchive> decode_model_archive(std::string_view bytes);

}  // namespace tenon
