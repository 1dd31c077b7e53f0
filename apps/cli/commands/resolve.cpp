#include "authoring/files/rewrite.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"

#include <iostream>

namespace tenon::cli {
namespace {

class Resolve final : public Command {
public:
    Resolve() : Command("resolve", "List the conflicts that a merge left, or resolve them") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_, "A file, or a folder for all below it (default: this folder)");
        for (Choice& choice : choices_) {
            arguments.flag(choice.flag, choice.given, choice.help);
        }
        arguments.optional("--only", only_, "Of the one conflict with this key, and not of all");
        arguments.flag("--json", json_, "List what is left as JSON");
    }

    ExitCode run(Log& log) override {
        if (std::ranges::count(choices_, true, &Choice::given) > 1) {
            log.error("give only one of --ours, --theirs, --current and --combine");
            return ExitCode::wrong_usage;
        }
        for (const std::filesystem::path& file : tenon_files_in(path_)) {
            visit(file, log);
        }
        if (!only_.empty() && matched_ == 0) {
            log.error(concat("no conflict here has the key ", quote(only_), "; `tenon resolve` lists them"));
        }
        if (json_) {
            std::cout << to_json(record({{"conflicts", Value::array(left_)}}));
        } else if (left_.empty() && log.errors() == 0) {
            std::cout << "No conflicts"
                      << (matched_ > 0 ? " are left; `git add` the files to go on.\n" : ".\n");
        }
        return left_.empty() || chosen() != nullptr ? ExitCode::fine : ExitCode::errors;
    }

private:
    struct Choice {
        Resolution resolution;
        const char* flag;
        const char* help;
        const char* done;
        bool given = false;
    };

    [[nodiscard]] const Choice* chosen() const {
        const auto* const found = std::ranges::find(choices_, true, &Choice::given);
        return found != choices_.end() ? found : nullptr;
    }

    void visit(const std::filesystem::path& file, Log& log) {
        Result<std::vector<Conflict>> conflicts = conflicts_in_file(file);
        if (!log.succeeded(conflicts)) {
            return;
        }
        std::vector<std::string> keys;
        for (const Conflict& conflict : *conflicts) {
            if (only_.empty() || conflict.key == only_) {
                keys.push_back(conflict.key);
            }
        }
        matched_ += keys.size();
        if (chosen() != nullptr && !keys.empty() &&
            log.succeeded(resolve_in_file(file, keys, chosen()->resolution, log))) {
            if (!json_) {
                std::cout << chosen()->done << " for " << counted(keys.size(), "conflict", "conflicts")
                          << " in " << display_path(file) << ".\n";
            }
            conflicts = conflicts_in_file(file);
        }
        for (const Conflict& conflict : conflicts.value_or(std::vector<Conflict>{})) {
            list(file, conflict);
        }
    }

    void list(const std::filesystem::path& file, const Conflict& conflict) {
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
    std::array<Choice, 4> choices_{{
        {Resolution::ours, "--ours", "Take our side", "Took ours"},
        {Resolution::theirs, "--theirs", "Take their side", "Took theirs"},
        {Resolution::current, "--current", "Keep what the file has now, such as a value that you typed",
         "Kept the current values"},
        {Resolution::combined, "--combine", "Take the axes of a vector that each side changed",
         "Combined the axes"},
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
