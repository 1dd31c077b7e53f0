#include "authoring/teamwork/file_merge.hpp"

#include "assets/asset_index.hpp"
#include "authoring/teamwork/branch_names.hpp"
#include "base/file.hpp"

#include <tenon/text.hpp>

#include <future>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Result<Document> read_version(FileText file) {
    const fs::path name = file.name;
    return parse_version(std::move(file)).and_then([&](const ParsedJson& json) -> Result<Document> {
        if (json.value["entities"]) {
            return Document::from_json(json, name);
        }
        Document settings{root_id, name};
        settings.set_header(json.value);
        settings.set_comments(json.comments);
        return settings;
    });
}

}  // namespace

Result<ParsedJson> parse_version(FileText file) {
    return file.text.empty() ? ParsedJson{.value = Value::object()}
                             : parse_tenon_file(std::move(file.text), file.name);
}

Result<Document> read_as_document(const fs::path& file) {
    return read_file(file, json_padding).and_then([&](std::string text) {
        return read_version({std::move(text), file});
    });
}

Result<Merged<std::string>> merge_texts(Three<FileText> texts, OnConflict policy,
                                        const std::function<SideSources()>& find_sources) {
    const Three<fs::path> names = texts.map([](const FileText& each) { return each.name; });
    for (const Side side : both_sides) {
        if (texts[side].text.empty()) {  // An empty file would count as a deletion of everything.
            return fail("the file is empty", names[side]);
        }
    }
    auto base = std::async(std::launch::async, [&] { return read_version(std::move(texts.base)); });
    auto theirs = std::async(std::launch::async, [&] { return read_version(std::move(texts.theirs)); });
    Result<Document> ours = read_version(std::move(texts.ours));
    const Three<Result<Document>> documents{base.get(), std::move(ours), theirs.get()};
    for (const Result<Document>* document : {&documents.ours, &documents.theirs, &documents.base}) {
        if (!*document) {
            return std::unexpected{document->error()};
        }
    }
    // Asking git costs more than a typical merge, so a clean merge does without it.
    const SideLabels labels = policy == OnConflict::record ? SideLabels{find_sources} : SideLabels{};
    Merged<Document> merged = merge_documents(*documents.base, *documents.ours, *documents.theirs, labels);
    if (policy == OnConflict::keep_base) {
        for (const Conflict& conflict : std::exchange(merged.conflicts, {})) {
            restore_base(merged.content, conflict);
        }
    }
    std::string text = merged.content.text();
    // A conflict record nests values deeper than they were, which may exceed the depth limit.
    if (const Result<ParsedJson> again = merged.conflicts.empty() ? ParsedJson{} : parse_json(text); !again) {
        return fail(concat("the conflicts cannot be recorded: ", again.error().message), names.ours);
    }
    return Merged<std::string>{.content = std::move(text), .conflicts = std::move(merged.conflicts)};
}

Result<std::vector<Change>> compare_texts(FileText before, FileText after) {
    const bool both_exist = !before.text.empty() && !after.text.empty();
    return read_version(std::move(before)).and_then([&](const Document& old) {
        return read_version(std::move(after)).transform([&](const Document& now) {
            const bool has_entities = old.header()["entities"] || now.header()["entities"];
            std::vector<Change> changes = both_exist || !has_entities
                                              ? list_key_changes(old.header(), now.header())
                                              : std::vector<Change>{};
            changes.append_range(list_changes(old, now));
            return changes;
        });
    });
}

Result<std::vector<Conflict>> conflicts_in_file(const fs::path& file) {
    return read_as_document(file).transform([](const Document& document) { return conflicts_in(document); });
}

Result<> resolve_in_file(const fs::path& file, std::span<const std::string> keys, Resolution resolution) {
    const Result<Document> document = read_as_document(file);
    if (!document) {
        return std::unexpected{document.error()};
    }
    std::vector<Conflict> chosen = conflicts_in(*document);
    std::erase_if(chosen,
                  [&](const Conflict& conflict) { return !std::ranges::contains(keys, conflict.key); });
    return resolve(*document, chosen, resolution).and_then([&](const ResolvedConflicts& resolved) {
        return write_file(file, resolved.document.text());
    });
}

Result<std::vector<fs::path>> files_with_markers(const Repository& repository, const fs::path& scope) {
    return repository.unmerged_files(scope).transform([](std::vector<fs::path> files) {
        std::erase_if(files, [](const fs::path& file) {
            const std::string text = is_tenon_file(file) ? read_file(file).value_or("") : "";
            return !text.starts_with("<<<<<<<") && !text.contains("\n<<<<<<<");
        });
        return files;
    });
}

Result<std::vector<Conflict>> remerge(const Repository& repository, const fs::path& file, Log& log) {
    const auto stage = [&](const char* number, const char* side) {
        return FileText{repository.content(number, file).value_or(""),
                        concat(file.native(), " (", side, ')')};
    };
    const Result<Merged<std::string>> merged =
        merge_texts({stage(":1", "base"), stage(":2", "ours"), stage(":3", "theirs")}, OnConflict::record,
                    [&] { return branches_being_merged(repository, ""); });
    const Result<std::string> git_folder = repository.line({"rev-parse", "--absolute-git-dir"});
    if (!merged || !git_folder) {
        return std::unexpected{merged ? git_folder.error() : merged.error()};
    }
    const fs::path copy =
        fs::path{*git_folder} / "tenon-remerge" / full_path(file).lexically_relative(repository.root());
    return read_file(file)
        .and_then([&](const std::string& marked) { return write_file(copy, marked); })
        .and_then([&] { return write_file(file, merged->content); })
        .transform([&] {
            log.info(concat("what ", file.filename().native(), " held is kept as ", display_path(copy)));
            return merged->conflicts;
        });
}

}  // namespace tenon
