#include "authoring/files/pending_files.hpp"

#include "base/file.hpp"

namespace tenon {

Result<ParsedJson> PendingFiles::read(const std::filesystem::path& file) const {
    if (const auto found = changed_.find(file); found != changed_.end()) {
        return found->second;
    }
    return stamp_of(file)
               ? read_tenon_file(file)
               : ParsedJson{.value = make_object({{"tenon", Value::number(std::int64_t{format_version})}})};
}

void PendingFiles::add_to(FileBatch& batch) const {
    for (const auto& [file, json] : changed_) {
        batch.write(file, to_json(json.value, json.comments));
    }
}

}  // namespace tenon
