// Runs and completes the lines that the user types into the Console, in the project's script language.
#pragma once

#include "authoring/message_list.hpp"
#include "authoring/workspace.hpp"

#include <tenon/script_prompt.hpp>

#include <map>

namespace tenon {

class ConsolePrompt {
public:
    /// What a line prints beyond this many messages is dropped.
    static constexpr std::size_t most_printed = 1000;

    explicit ConsolePrompt(Workspace& workspace);

    /// Returns the name of the prompt's language, or an empty string if no package of the project has one.
    [[nodiscard]] std::string_view language() const;

    /// Runs the code in the workspace's world, and returns whether it succeeded. In edit mode, its changes
    /// are one undo step, and a failure changes nothing.
    bool run(std::string_view code);

    /// Returns true if the code needs more lines before it can run.
    [[nodiscard]] bool is_unfinished(std::string_view code) const;

    [[nodiscard]] PromptCompletions complete(std::string_view before_cursor);

    /// Emitted for the code that is run, and then for what it prints, each row of its value, and its error.
    Signal<MessageKind, const Diagnostic&> wrote;

private:
    struct Session {
        const ScriptLanguage* language = nullptr;
        std::unique_ptr<ScriptPrompt> prompt;
    };

    [[nodiscard]] const ScriptLanguage* find_language() const;

    /// Like Workspace::world(), but never a past frame, in which no code runs.
    [[nodiscard]] LiveWorld& world() const;

    /// Returns the prompt of that world, and opens it on first use. There must be a language.
    ScriptPrompt& current();
    [[nodiscard]] PromptContext make_context();
    [[nodiscard]] std::vector<ScriptFile> scripts_of(const ScriptLanguage& language) const;

    /// Calls the language under the guard for plugin code.
    [[nodiscard]] Result<> guarded(const std::function<void()>& code);
    [[nodiscard]] Result<PromptResult> evaluate(std::string_view code);
    [[nodiscard]] std::function<bool(LiveWorld&)> rerun_of(std::string_view code) const;
    [[nodiscard]] Result<PromptResult> run_in_play(std::string_view code);
    [[nodiscard]] Result<PromptResult> run_as_undo_step(std::string_view code);
    void write(std::string text) const;

    void follow_world();
    void follow_code();

    Workspace* workspace_;
    std::map<std::uint64_t, Session> sessions_;  // By the serial number of the world.
    std::uint64_t world_serial_;
    std::array<Connection, 2> connections_;
};

}  // namespace tenon
