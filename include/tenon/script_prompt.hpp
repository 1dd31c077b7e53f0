// The part of a script language that runs what the user types into the editor's Console. Games do not need
// this header.
#pragma once

#include <tenon/scripting.hpp>

#include <functional>
#include <memory>

namespace tenon {

/// What a line of the prompt can use besides the world.
struct PromptContext {
    /// The selected entities, in the order of selection.
    std::vector<Entity> selection;

    /// Shows a message that the line prints.
    std::function<void(std::string_view text)> print;

    /// Returns the sorted paths of the project's assets whose paths end with `ending`.
    std::function<std::vector<std::string>(std::string_view ending)> files;
};

struct PromptResult {
    /// The line's value as rows of plain text. It is empty for a statement.
    std::vector<std::string> value;

    /// The new selection, if the line has changed it.
    std::optional<std::vector<Entity>> selection;
};

struct PromptCompletion {
    std::string text;
    std::string detail;  ///< Shown beside the text, such as the current value. It may be empty.
};

struct PromptCompletions {
    /// A completion replaces the bytes from this offset up to the cursor.
    std::size_t start = 0;

    std::vector<PromptCompletion> items;  ///< The best match is first.
};

/// The prompt of one world, with its variables. The editor destroys it before the world.
class ScriptPrompt {
public:
    ScriptPrompt() = default;
    ScriptPrompt(const ScriptPrompt&) = delete;
    ScriptPrompt& operator=(const ScriptPrompt&) = delete;
    virtual ~ScriptPrompt() = default;

    /// Runs an expression or statements, which may have several lines. Throws a ScriptError on failure. Its
    /// file is empty unless the error is in one of the project's scripts.
    virtual PromptResult run(std::string_view code, const PromptContext& context) = 0;

    /// Gives the variables the values that they had before the last run(). The editor calls it when it
    /// discards that line's changes.
    virtual void restore_variables() = 0;

    /// Returns the ways to continue the text before the cursor. It must change nothing.
    [[nodiscard]] virtual PromptCompletions complete(std::string_view before_cursor,
                                                     const PromptContext& context) = 0;

    /// Called after a hot reload, with all of the project's scripts in this language.
    virtual void use_scripts(std::span<const ScriptFile> files) = 0;

    /// Called when the editor switches to this prompt's world, as on Play and Stop. `previous` has the same
    /// language, and its world still exists.
    virtual void take_variables(ScriptPrompt& previous) = 0;
};

/// See ScriptLanguage::prompt.
struct ScriptPromptSupport {
    std::string_view language;  ///< The name that the user sees.

    std::unique_ptr<ScriptPrompt> (*open)(World& world, std::span<const ScriptFile> files) = nullptr;

    /// Returns true if the code is valid so far but needs more lines, as after an opening bracket.
    bool (*is_unfinished)(std::string_view code) = nullptr;
};

}  // namespace tenon
