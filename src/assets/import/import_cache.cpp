#include "assets/import/import_cache.hpp"

#include "assets/import/model_archive.hpp"
#include "base/id.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

fs::path entry_file(const fs::path& folder, const ModelSources& sources) {
    return folder / to_string(id_from_text(sources.file.native()));
}

}  // namespace

std::optional<ImportedModel> read_cached_import(const fs::path& folder, ModelSources& sources) {
    std::optional<ModelArchive> entry =
        decode_model_archive(read_file(entry_file(folder, sources)).value_or(""));
    const auto has_moved = [](const TextureSource& texture) {
        return !texture.file.empty() && !stamp_of(texture.file);
    };
    if (!entry || entry->sources.file != sources.file || entry->sources.relocations != sources.relocations ||
        !are_current(entry->sources.stamps)) {
        return std::nullopt;
    }
    // The stamps cover textures that were missing at import time. A texture that has disappeared since then
    // may now be found in another place, so the model must be imported again.
    for (const TextureSource& texture : entry->model.textures) {
        if (has_moved(texture) && !entry->sources.stamps.contains(texture.file)) {
            return std::nullopt;
        }
    }
    sources = std::move(entry->sources);
    return std::move(entry->model);
}

void cache_import(const fs::path& folder, const ModelSources& sources, const ImportedModel& imported) {
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    std::ignore = write_scratch_file(entry_file(folder, sources),
                                     encode_model_archive({.sources = sources, .model = imported}));
}

}  // namespace tenon
