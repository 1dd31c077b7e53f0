#include "authoring/files/rewrite.hpp"
#include "authoring/teamwork/asset_merge.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "authoring/teamwork/keep_both.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "project/project.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class Resolve final : public Command {
public:
    Resolve() : Command("resolve", "List the conflicts that a merge left, or resolve them") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_, "A file, or a folder to search recursively (default: this folder)");
        for (Choice& choice : choices_) {
            arguments.flag(choice.flag, choice.given, choice.help);
        }
        arguments.optional("--only", only_, "Resolve only the conflict with this key");
        arguments.flag("--json", json_, "List the remaining conflicts as JSON");
    }

    ExitCode run(Log& log) override {
        if (std::ranges::count(choices_, true, &Choice::given) > 1) {
            log.error("give only one of --ours, --theirs, --current, --combine and --both");
            return ExitCode::wrong_usage;
        }
        files_ = tenon_files_in(path_);
        if (const Choice* choice = chosen()) {
            // --both appends to files_ during this loop, and may reveal another conflict in the same file.
            std::size_t done = 0;
            while (done < files_.size()) {
                const std::filesystem::path file = files_[done++];
                while (apply(*choice, file, log) && !choice->resolution) {
                }
            }
        }
        for (const std::filesystem::path& file : files_) {
            if (const Result<std::vector<Conflict>> conflicts = conflicts_in_file(file);
                log.succeeded(conflicts)) {
                std::ranges::for_each(*conflicts, [&](const Conflict& conflict) { list(file, conflict); });
            }
        }
        const Result<Repository> repository = Repository::around(path_);
        if (repository) {
            handle_scripts_and_art(*repository, log);
        }
        if (!only_.empty() && matched_ == 0) {
            log.error(concat("no conflict here has the key ", quote(only_), "; `tenon resolve` lists them"));
        }
        if (json_) {
            std::cout << to_json(record({{"conflicts", Value::array(left_)}}));
        } else if (left_.empty() && log.errors() == 0) {
            say_that_none_is_left(repository);
        }
        return left_.empty() || chosen() != nullptr ? ExitCode::fine : ExitCode::errors;
    }

private:
    struct Choice {
        std::optional<Resolution> resolution;  ///< Empty for --both.
        const char* flag;
        const char* help;
        const char* done;
        bool given = false;
    };

    [[nodiscard]] const Choice* chosen() const {
        const auto* const found = std::ranges::find(choices_, true, &Choice::given);
        return found != choices_.end() ? found : nullptr;
    }

    /// Returns true if it resolved any conflict. A file that cannot be read is reported later, when the
    /// remaining conflicts are listed.
    bool apply(const Choice& choice, const std::filesystem::path& file, Log& log) {
        std::vector<std::string> keys;
        for (const Conflict& conflict : conflicts_in_file(file).value_or(std::vector<Conflict>{})) {
            const bool applies = choice.resolution || conflict.type == identity_conflict;
            if (only_.empty() ? applies : conflict.key == only_) {
                keys.push_back(conflict.key);
            }
        }
        matched_ += keys.size();
        if (keys.empty()) {
            return false;
        }
        const Result<> resolved =
            choice.resolution ? resolve_in_file(file, keys, *choice.resolution) : keep_both(file, log);
        if (log.succeeded(resolved) && !json_) {
            std::cout << choice.done << " for " << counted(keys.size(), "conflict", "conflicts") << " in "
                      << display_path(file) << ".\n";
        }
        return resolved.has_value();
    }

    Result<> keep_both(const std::filesystem::path& file, Log& log) {
        const std::filesystem::path root = find_project_root(file).value_or(full_path(file).parent_path());
        return keep_both_assets(file, root).transform([&](const std::vector<SeparatedFile>& separated) {
            for (const SeparatedFile& each : separated) {
                log.info(describe(each));
                if (!std::ranges::contains(files_, each.other_file, full_path)) {
                    files_.push_back(each.other_file);
                }
            }
        });
    }

    /// Scripts and art files cannot store a conflict record, so their conflicts are read from git's index.
    void handle_scripts_and_art(const Repository& repository, Log& log) {
        for (const AssetConflict& conflict : asset_conflicts(repository, full_path(path_))) {
            const std::string path = conflict.file.lexically_relative(repository.root());
            const std::string key = conflict_key(path);
            if (chosen() != nullptr && !chosen()->resolution && (only_.empty() || only_ == key)) {
                ++matched_;
                if (const Result<SeparatedFile> separated = keep_both_assets(repository, conflict);
                    log.succeeded(separated)) {
                    log.info(describe(*separated));
                    continue;
                }
            }
            list(conflict.file,
                 {.type = std::string{identity_conflict}, .about = conflict.about, .key = key});
        }
    }

    /// Suggests `git add` only if no other file still has a conflict.
    void say_that_none_is_left(const Result<Repository>& repository) const {
        std::vector<std::string> others;
        const auto unmerged =
            repository.and_then([](const Repository& each) { return each.unmerged_files(each.root()); });
        for (const std::filesystem::path& file : unmerged.value_or(std::vector<std::filesystem::path>{})) {
            if (!is_tenon_file(file) ||
                !conflicts_in_file(file).transform(std::ranges::empty).value_or(false)) {
                others.push_back(display_path(file));
            }
        }
        if (others.empty()) {
            std::cout << "No conflicts"
                      << (matched_ > 0 ? " are left; `git add` the files to go on.\n" : ".\n");
        } else {
            std::cout << "None of Tenon's conflicts is left here, but git has not merged "
                      << join_text(others, ", ") << ".\n";
        }
    }

    void list(const std::filesystem::path& file, const Conflict& conflict) {
        matched_ += conflict.key == only_ ? 1 : 0;
        left_.push_back(
            record({{"file", Value::string(display_path(file))},
                    {"key", Value::string(conflict.key)},
                    {"type", Value::string(conflict.type)},
                    {"entity", conflict.holder ? Value::string(to_string(*conflict.holder)) : Value::null()},
                    {"text", Value::string(conflict.about)}}));
        if (!json_) {
            std::cout << display_path(file) << ": " << conflict.key << "  " << conflict.about
                      << (can_combine(conflict) ? "; --combine takes both" : "") << '\n';
        }
    }

    std::string path_ = ".";
    std::string only_;
    std::vector<std::filesystem::path> files_;  // The files at path_, and the files that --both writes.
    std::array<Choice, 5> choices_{{
        {Resolution::ours, "--ours", "Take our side", "Took ours"},
        {Resolution::theirs, "--theirs", "Take their side", "Took theirs"},
        {Resolution::current, "--current", "Keep what the file has now, such as a value that you typed",
         "Kept the current values"},
        {Resolution::combined, "--combine", "Take both sides' changes to a vector or a list",
         "Combined both sides"},
        {std::nullopt, "--both", "Where the sides are different assets, give each its own file",
         "Kept both assets"},
    }};
    bool json_ = false;
    std::size_t matched_ = 0;
    std::vector<Value> left_;
};

}  // namespace

std::unique_ptr<Command> resolve_command() {
    return std::make_unique<Resolve>();
}

}  // namespace tenon::cli
