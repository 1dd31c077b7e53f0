#include "authoring/files/pending_files.hpp"

#include "assets/import_settings.hpp"

namespace tenon {

Result<ParsedJson> PendingFiles::read(const std::filesystem::path& file) const {
    if (const auto found = changed_.find(file); found != changed_.end()) {
        return found->second;
    }
    if (stamp_of(file)) {
        return read_tenon_file(file);
    }
    return ParsedJson{.value = first_meta_of(std::filesystem::path{file}.replace_extension())};
}

void PendingFiles::add_to(FileBatch& batch) const {
    for (const auto& [file, json] : changed_) {
        batch.write(file, to_json(json.value, json.comments));
    }
}

}  // namespace tenon
