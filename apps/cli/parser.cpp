#include "base/version.hpp"
#include "cli/command.hpp"
#include "player/run_options.hpp"

#include <tenon/text.hpp>

#include <CLI/CLI.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class ParserArguments final : public Arguments {
public:
    ParserArguments(CLI::App& command, std::span<const std::string> words, RunOptions& player)
        : command_(&command), words_(words), player_(&player) {}

    void flag(const std::string& name, bool& target, const std::string& help) override {
        command_->add_flag(name, target, help);
    }

    void optional(const std::string& name, std::string& target, const std::string& help) override {
        command_->add_option(name, target, help)->type_name("");
    }

    void required(const std::string& name, std::string& target, const std::string& help) override {
        command_->add_option(name, target, help)->type_name("")->required();
    }

    void one_or_more(const std::string& name, std::vector<std::string>& target,
                     const std::string& help) override {
        command_->add_option(name, target, help)->type_name("")->required();
    }

    void any_number(const std::string& name, std::vector<std::string>& target,
                    const std::string& help) override {
        command_->add_option(name, target, help)->type_name("");
    }

    void player_arguments(std::vector<std::string>& target) override {
        add_run_options(*command_, *player_);
        target.assign_range(words_.subspan(words_.empty() ? 0 : 1));
    }

private:
    CLI::App* command_;
    std::span<const std::string> words_;
    RunOptions* player_;
};

std::unexpected<ExitCode> wrong_usage(std::string_view mistake, std::string_view command = {}) {
    std::cerr << "error: " << mistake << "\nSee 'tenon " << command << (command.empty() ? "" : " ")
              << "--help'.\n";
    return std::unexpected{ExitCode::wrong_usage};
}

}  // namespace

std::expected<Command*, ExitCode> parse(std::span<const std::unique_ptr<Command>> commands,
                                        std::span<const std::string> words) {
    CLI::App program{"Tenon: a C++ game engine and editor.", "tenon"};
    program.set_version_flag("--version", "tenon " + std::string{engine_version()},
                             "Print the version and exit");
    program.require_subcommand(0, 1);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");

    RunOptions player;
    std::vector<std::string_view> names;
    for (const auto& command : commands) {
        CLI::App& parser = *program.add_subcommand(command->name(), command->summary())->group("COMMANDS");
        ParserArguments arguments{parser, words, player};
        command->declare(arguments);
        names.emplace_back(command->name());
    }

    if (words.empty()) {
        std::cerr << program.help();
        return std::unexpected{ExitCode::wrong_usage};
    }
    const std::string& first = words.front();
    const auto chosen = std::ranges::find(commands, first, &Command::name);
    if (chosen == commands.end() && !first.starts_with('-')) {
        return wrong_usage(concat("there is no command ", quote(first), did_you_mean(first, names)));
    }
    try {
        program.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& help_or_version) {
        program.exit(help_or_version);
        return std::unexpected{ExitCode::fine};
    } catch (const CLI::ParseError& mistake) {
        return wrong_usage(mistake.what(), chosen == commands.end() ? "" : first);
    }
    if (chosen == commands.end()) {
        return wrong_usage("give a command first");
    }
    return chosen->get();
}

}  // namespace tenon::cli
