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
    Resolve() : Command("resolve", "List the conflicts that a merge left, or take a side") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_, "A file, or a folder for all below it (default: this folder)");
        arguments.flag("--ours", ours_, "Take our side");
        arguments.flag("--theirs", theirs_, "Take their side");
        arguments.optional("--only", only_, "Of the one conflict with this key, and not of all");
        arguments.flag("--json", json_, "List what is left as JSON");
    }

    ExitCode run(Log& log) override {
        if (ours_ && theirs_) {
            log.error("give --ours or --theirs, not both");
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
        return left_.empty() || ours_ || theirs_ ? ExitCode::fine : ExitCode::errors;
    }

private:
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
        const Side side = ours_ ? Side::ours : Side::theirs;
        if ((ours_ || theirs_) && !keys.empty() && log.succeeded(resolve_in_file(file, keys, side, log))) {
            if (!json_) {
                std::cout << "Took " << name_of(side) << " for "
                          << counted(keys.size(), "conflict", "conflicts") << " in " << display_path(file)
                          << ".\n";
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
            std::cout << display_path(file) << ": " << conflict.key << "  " << conflict.about << '\n';
        }
    }

    std::string path_ = ".";
    std::string only_;
    bool ours_ = false;
    bool theirs_ = false;
    bool json_ = false;
    std::size_t matched_ = 0;
    std::vector<Value> left_;
};

}  // namespace

std::unique_ptr<Command> resolve_command() {
    return std::make_unique<Resolve>();
}

}  // namespace tenon::cli
