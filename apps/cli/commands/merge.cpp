#include "assets/types/data_file.hpp"
#include "authoring/teamwork/asset_merge.hpp"
#include "authoring/teamwork/branch_names.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "base/file.hpp"
#include "cli/commands.hpp"
#include "cli/conflict_report.hpp"

#include <tenon/text.hpp>

namespace tenon::cli {
namespace {

class Merge final : public Command {
public:
    Merge()
        : Command("merge",
                  "Merge two versions of a scene, prefab, data asset, .meta file or tenon.json by field") {}

    void declare(Arguments& arguments) override {
        arguments.required("BASE", files_.base, "The common ancestor of the two versions");
        arguments.required("OURS", files_.ours, "Our version, which the result replaces");
        arguments.required("THEIRS", files_.theirs, "Their version");
        arguments.optional("-o,--output", output_, "Write the result here instead");
        arguments.optional("--name", name_, "What to call the file in messages");
        arguments.flag("--as-base", as_base_, "For git: keep BASE's value wherever there is a conflict");
        arguments.flag("--asset", asset_,
                       "For git: merge the script, model, texture, sound or font at --name");
        arguments.optional("--marker-size", marker_size_, "For --asset: the length of conflict markers");
    }

    ExitCode run(Log& log) override {
        if (asset_) {
            return run_for_asset(log);
        }
        // Git sends every .data file to this driver, including files that belong to other programs.
        if (has_data_extension(name_) && output_.empty() &&
            (category_in_data_file(files_.ours) == AssetCategory::any ||
             category_in_data_file(files_.theirs) == AssetCategory::any)) {
            return merge_by_lines(log);
        }
        Three<FileText> texts;
        if (!read(files_.base, "base", texts.base, log) || !read(files_.ours, "ours", texts.ours, log) ||
            !read(files_.theirs, "theirs", texts.theirs, log)) {
            return ExitCode::errors;
        }
        const std::string output = output_.empty() ? files_.ours : output_;
        const Result<Merged<std::string>> merged =
            merge_texts(std::move(texts), as_base_ ? OnConflict::keep_base : OnConflict::record,
                        [this] { return branches(); });
        if (log.succeeded(merged) && log.succeeded(write_file(output, merged->content))) {
            report_conflicts(name_.empty() ? output : name_, merged->conflicts, log);
        }
        return ExitCode::fine;
    }

private:
    /// Only git passes --name. A merge of files that the user names has no branches.
    [[nodiscard]] SideSources branches() const {
        const Result<Repository> repository = Repository::around(".");
        if (name_.empty() || !repository) {
            return {};
        }
        const Result<std::string> blob =
            repository->line({"hash-object", "--no-filters", "--", full_path(files_.theirs)});
        return branches_being_merged(*repository, blob.value_or(""));
    }

    ExitCode run_for_asset(Log& log) const {
        if (name_.empty() || !output_.empty() || as_base_) {
            log.error("--asset needs --name, and takes neither --output nor --as-base");
            return ExitCode::wrong_usage;
        }
        return merge_by_lines(log);
    }

    ExitCode merge_by_lines(Log& log) const {
        const auto versions = files_.map([](const std::string& file) { return std::filesystem::path{file}; });
        log.succeeded(Repository::around(".").and_then([&](const Repository& repository) {
            return merge_asset(repository, full_path(name_), versions, marker_size_);
        }));
        return ExitCode::fine;
    }

    bool read(const std::string& file, std::string_view role, FileText& target, Log& log) const {
        Result<std::string> text = read_file(file, json_padding);
        if (!log.succeeded(text)) {
            return false;
        }
        target = {*std::move(text), name_.empty() ? file : concat(name_, " (", role, ')')};
        return true;
    }

    Three<std::string> files_;
    std::string output_;
    std::string name_;
    std::string marker_size_ = "7";
    bool as_base_ = false;
    bool asset_ = false;
};

}  // namespace

std::unique_ptr<Command> merge_command() {
    return std::make_unique<Merge>();
}

}  // namespace tenon::cli
