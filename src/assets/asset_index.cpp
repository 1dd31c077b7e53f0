#include "assets/asset_index.hpp"

#include "assets/asset_folders.hpp"
#include "base/id.hpp"
#include "base/text/trimming.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <fstream>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Reads the id from the first bytes of a file, if they are in the format that Tenon writes. This avoids
/// reading whole scenes, and works even if the rest of the file is broken.
std::optional<Id> id_in_canonical_head(const fs::path& file) {
    std::string head(64, ' ');
    std::ifstream{file, std::ios::binary}.read(head.data(), std::ssize(head));
    std::erase_if(head, [](char letter) {
        return letter == ' ' || letter == '\r' || letter == '\n' || letter == '\t';
    });
    const std::size_t version_end = head.find_first_not_of("0123456789", 9);
    if (!head.starts_with(R"({"tenon":)") || version_end == std::string::npos ||
        head.compare(version_end, 7, R"(,"id":")") != 0) {
        return std::nullopt;
    }
    const std::size_t end = head.find('"', version_end + 7);
    return end == std::string::npos ? std::nullopt
                                    : parse_id(head.substr(version_end + 7, end - version_end - 7));
}

std::optional<Id> read_id(const fs::path& file) {
    if (const std::optional<Id> id = id_in_canonical_head(file)) {
        return id;
    }
    const Result<ParsedJson> json = read_tenon_file(file);
    return json ? parse_id(json->value["id"].text()) : std::nullopt;
}

template <class Key>
void erase_entry(std::multimap<Key, const AssetEntry*>& map, const Key& key, const AssetEntry* entry) {
    const auto [first, last] = map.equal_range(key);
    map.erase(std::find_if(first, last, [entry](const auto& each) { return each.second == entry; }));
}

}  // namespace

bool is_document(const AssetCategory& category) {
    return category == AssetCategory::scene || category == AssetCategory::prefab;
}

bool carries_own_id(const AssetCategory& category) {
    return is_document(category) || is_data(category);
}

bool carries_own_id(const fs::path& file) {
    return carries_own_id(has_data_extension(file) ? category_in_data_file(file) : category_of(file));
}

bool is_tenon_file(const fs::path& file) {
    return carries_own_id(file) || file.extension() == ".meta" || file.filename() == "tenon.json";
}

std::string wrong_category_message(const AssetEntry& asset, const AssetCategory& wanted) {
    const bool names_type =
        asset.category.origin() == AssetCategory::Origin::data_type && !asset.category.name().empty();
    return concat(quote(asset.path), " is not a ", wanted.name(),
                  names_type ? concat("; its data type is ", asset.category.name()) : plain_data_hint(asset));
}

std::string plain_data_hint(const AssetEntry& asset) {
    return asset.category == AssetCategory::any && has_data_extension(asset.path)
               ? R"(; it should be JSON with a "tenon" key)"
               : "";
}

fs::path meta_file_of(const fs::path& asset) {
    return fs::path{asset} += ".meta";
}

AssetIndex::AssetIndex(const fs::path& root, std::shared_ptr<const AssetTypes> types)
    : root_(full_path(root)), types_(std::move(types)) {
    refresh();
}

void AssetIndex::use_types(std::shared_ptr<const AssetTypes> types) {
    types_ = std::move(types);
    for (auto& [path, entry] : entries_) {
        entry.category = has_data_extension(path) ? entry.category : types_->category_of(path);
    }
}

AssetCategory AssetIndex::category_at(std::string_view path) const {
    const AssetEntry* entry = at_path(path);
    return entry != nullptr ? entry->category : types_->category_of(path);
}

void AssetIndex::refresh() {
    const auto old = std::exchange(entries_, {});
    by_id_.clear();
    by_folded_path_.clear();
    folders_.clear();
    has_symlinks_ = false;
    walk_asset_folders(root_, [&](const fs::directory_entry& entry, bool is_entered) {
        std::error_code error;
        has_symlinks_ = has_symlinks_ || entry.is_symlink(error);
        if (is_entered) {
            folders_.push_back(path_below_root(entry.path()));
        } else if (is_asset_file(entry)) {
            add(entry.path(), old);
        }
    });
    std::ranges::sort(folders_);
}

std::string AssetIndex::path_below_root(const fs::path& file) const {
    return std::string{
        trimmed_start(std::string_view{file.generic_string()}.substr(root_.native().size()), "/")};
}

bool AssetIndex::affects_only_itself(const fs::path& changed) const {
    const std::optional<std::string> path = relative(changed);
    if (!path || *path == "." || decides_about_its_folder(changed) ||
        std::ranges::binary_search(folders_, *path)) {
        return false;
    }
    std::error_code error;
    const fs::file_status status = fs::symlink_status(root_ / *path, error);
    const std::string folder = fs::path{*path}.parent_path().generic_string();
    return (fs::is_regular_file(status) || !fs::exists(status)) &&
           (folder.empty() ||
            (std::ranges::binary_search(folders_, folder) && fs::is_directory(root_ / folder, error)));
}

void AssetIndex::refresh_changed(std::span<const fs::path> changed) {
    // Through a symlink, a file can have a second path, which is not among the changes.
    if (has_symlinks_ || changed.size() > 10 + (entries_.size() / 10) ||
        !std::ranges::all_of(changed, [this](const fs::path& each) { return affects_only_itself(each); })) {
        refresh();
        return;
    }
    for (const fs::path& file : changed) {
        refresh(file.extension() == ".meta" ? fs::path{file}.replace_extension() : file);
    }
}

void AssetIndex::refresh(const fs::path& file) {
    const std::optional<std::string> path = relative(file);
    if (!path) {
        return;
    }
    remove(*path);
    if (std::error_code error;
        is_place_for_assets(root_, *path) && is_asset_file(fs::directory_entry{root_ / *path, error})) {
        add(root_ / *path, {});
    }
}

std::string AssetIndex::folded(std::string_view path) {
    std::string text{path};
    std::ranges::replace(text, '\\', '/');
    return lower_case(fs::path{text}.lexically_normal().generic_string());
}

bool AssetIndex::is_asset_file(const fs::directory_entry& file) const {
    std::error_code error;
    // A symlink to a file of the project is not a separate asset. Otherwise the two would share an id.
    return file.is_regular_file(error) && !file.path().filename().native().starts_with('.') &&
           file.path().extension() != ".meta" &&
           !(file.is_symlink(error) && lies_within(fs::canonical(file, error), root_));
}

void AssetIndex::remove(const std::string& path) {
    if (const AssetEntry* entry = at_path(path)) {
        erase_entry(by_folded_path_, folded(path), entry);
        if (entry->id) {
            erase_entry(by_id_, *entry->id, entry);
        }
        entries_.erase(path);
    }
}

void AssetIndex::add(const fs::path& file, const Entries& old) {
    AssetEntry entry{.path = path_below_root(file), .category = types_->category_of(file)};
    const auto known = old.find(entry.path);
    if (entry.category == AssetCategory::any && has_data_extension(file)) {
        entry.data_stamp = stamp_of(file);
        entry.category = known != old.end() && known->second.data_stamp == entry.data_stamp
                             ? known->second.category
                             : category_in_data_file(file);
    }
    const fs::path holder = carries_own_id(entry.category) ? file : meta_file_of(file);
    entry.stamp = stamp_of(holder);
    if (known != old.end() && known->second.stamp == entry.stamp) {
        entry.id = known->second.id;
    } else if (entry.stamp) {
        entry.id = read_id(holder);
    }
    const AssetEntry& added = entries_.emplace(entry.path, entry).first->second;
    by_folded_path_.emplace(added.path.contains('\\') ? folded(added.path) : lower_case(added.path), &added);
    if (added.id) {
        by_id_.emplace(*added.id, &added);
    }
}

const AssetEntry* AssetIndex::at_path(std::string_view path) const {
    const auto found = entries_.find(path);
    return found == entries_.end() ? nullptr : &found->second;
}

std::vector<const AssetEntry*> AssetIndex::with_id(Id id) const {
    const auto [first, last] = by_id_.equal_range(id);
    std::vector<const AssetEntry*> found;
    std::for_each(first, last, [&](const auto& entry) { found.push_back(entry.second); });
    std::ranges::sort(found, {}, &AssetEntry::path);
    return found;
}

const AssetEntry* AssetIndex::find_by_path(std::string_view path) const {
    if (const AssetEntry* exact = at_path(path)) {
        return exact;
    }
    const auto [first, last] = by_folded_path_.equal_range(folded(path));
    return std::distance(first, last) == 1 ? first->second : nullptr;
}

std::vector<const AssetEntry*> AssetIndex::starting_with(std::string_view start) const {
    const std::string loose = folded(start) == "." ? "" : folded(start);
    std::vector<const AssetEntry*> found;
    for (auto next = by_folded_path_.lower_bound(loose);
         next != by_folded_path_.end() && next->first.starts_with(loose); ++next) {
        found.push_back(next->second);
    }
    return found;
}

Result<const AssetEntry*> AssetIndex::find(const AssetRef& reference) const {
    const std::vector<const AssetEntry*> matches =
        reference.id ? with_id(*reference.id) : std::vector<const AssetEntry*>{};
    if (matches.size() == 1) {
        return matches.front();
    }
    const AssetEntry* named = find_by_path(reference.path);
    if (named != nullptr && (matches.empty() || named->id == reference.id)) {
        return named;
    }
    if (!matches.empty()) {
        return fail(concat("the asset ", quote(reference.path), " is no longer there, and both ",
                           quote(matches[0]->path), " and ", quote(matches[1]->path),
                           " have its id; put the path of the one that you mean in the reference"));
    }
    std::vector<std::string_view> neighbours;
    const std::string folder = reference.path.substr(0, reference.path.rfind('/') + 1);
    for (auto next = entries_.lower_bound(folder);
         next != entries_.end() && next->first.starts_with(folder) && neighbours.size() < 200; ++next) {
        if (!reference.id && types_->category_of(next->first) == types_->category_of(reference.path)) {
            neighbours.emplace_back(next->first);
        }
    }
    return fail(concat("missing asset: the project has no file ", quote(reference.path),
                       reference.id ? ", and no file with its id" : "",
                       did_you_mean(reference.path, neighbours)));
}

std::optional<std::string> AssetIndex::relative(const fs::path& file) const {
    // Try the path without resolving symlinks first, because a project folder may link to another place.
    std::error_code error;
    for (const fs::path& spelling : {fs::absolute(file, error).lexically_normal(), full_path(file)}) {
        const fs::path path =
            (spelling.has_filename() ? spelling : spelling.parent_path()).lexically_relative(root_);
        if (!path.empty() && *path.begin() != "..") {
            return path.generic_string();
        }
    }
    return std::nullopt;
}

}  // namespace tenon
