#include "authoring/prompt/console_prompt.hpp"

#include "base/plugin_guard.hpp"
#include "base/text/single_line.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace tenon {
namespace {

class GuardedPromptCode final : public os::GuardedCode {
public:
    [[nodiscard]] os::GuardedCodeName name(std::size_t /*progress*/) const override {
        return {.type = "the Console", .callback = "its prompt", .is_script = true};
    }
};

/// Returns at most that many bytes of the text, and marks where it was cut.
std::string cut_to(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) {
        return std::string{text};
    }
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xc0U) == 0x80U) {
        --bytes;  // Do not cut inside a UTF-8 sequence.
    }
    return concat(text.substr(0, bytes), "…");
}

constexpr std::size_t longest_prompt_message = 10'000;

std::string step_label(std::string_view language, std::string_view code) {
    constexpr std::size_t longest = 60;
    std::string start = cut_to(code, longest);
    std::ranges::replace(start, '\n', ' ');
    return concat(language, ": ", single_line(start));
}

void select_chosen(Edit& edit, const PromptResult& result) {
    if (result.selection) {
        std::unordered_set<Entity> seen;
        std::vector<Entity> chosen;
        std::ranges::copy_if(*result.selection, std::back_inserter(chosen),
                             [&](const Entity& entity) { return entity && seen.insert(entity).second; });
        edit.select(chosen);
    }
}

}  // namespace

ConsolePrompt::ConsolePrompt(Workspace& workspace)
    : workspace_(&workspace), world_serial_(workspace.world().serial()),
      connections_{workspace.world_replaced.connect([this] { follow_world(); }),
                   workspace.code().types_changed.connect([this] { follow_code(); })} {}

const ScriptLanguage* ConsolePrompt::find_language() const {
    const auto& languages = workspace_->code().registry()->languages();
    const auto found =
        std::ranges::find_if(languages, [](const ScriptLanguage* each) { return each->prompt != nullptr; });
    return found != languages.end() ? *found : nullptr;
}

std::string_view ConsolePrompt::language() const {
    const ScriptLanguage* found = find_language();
    return found != nullptr ? found->prompt->language : "";
}

bool ConsolePrompt::is_unfinished(std::string_view code) const {
    const ScriptLanguage* found = find_language();
    return found != nullptr && found->prompt->is_unfinished != nullptr && found->prompt->is_unfinished(code);
}

std::vector<ScriptFile> ConsolePrompt::scripts_of(const ScriptLanguage& language) const {
    std::vector<ScriptFile> files = workspace_->code().registry()->scripts();
    std::erase_if(
        files, [&](const ScriptFile& file) { return !lower_case(file.path).ends_with(language.extension); });
    return files;
}

ScriptPrompt& ConsolePrompt::current() {
    if (!sessions_.contains(world_serial_)) {
        const ScriptLanguage* found = find_language();
        sessions_.try_emplace(world_serial_, found, found->prompt->open(world(), scripts_of(*found)));
    }
    return *sessions_.at(world_serial_).prompt;
}

PromptContext ConsolePrompt::make_context() {
    return {.selection = workspace_->selection().entities(),
            .print =
                [this, count = std::size_t{0}](std::string_view text) mutable {
                    if (++count <= most_printed) {
                        write(cut_to(text, longest_prompt_message));
                    } else if (count == most_printed + 1) {
                        write(concat("… only the first ", most_printed, " messages of a line are shown"));
                    }
                },
            .files =
                [this](std::string_view ending) {
                    std::vector<std::string> paths;
                    std::ranges::copy_if(
                        std::views::keys(workspace_->assets().index().entries()), std::back_inserter(paths),
                        [ending](const std::string& path) { return path.ends_with(ending); });
                    return paths;
                }};
}

void ConsolePrompt::write(std::string text) const {
    wrote.notify(MessageKind::prompt_output, {.severity = Severity::info, .message = std::move(text)});
}

Result<> ConsolePrompt::guarded(const std::function<void()>& code) {
    const GuardedPromptCode suspect;
    const std::optional<PluginFailure> failure = world().calls().call(code, &suspect);
    const std::filesystem::path& root = workspace_->project().root();
    if (!failure) {
        return {};
    }
    if (failure->crashed) {
        return std::unexpected{explain(*failure, {"the line", "the Console", "was stopped", root})};
    }
    return fail(cut_to(failure->cause, longest_prompt_message),
                failure->file.empty() ? std::filesystem::path{} : root / failure->file, failure->line);
}

Result<PromptResult> ConsolePrompt::evaluate(std::string_view code) {
    PromptResult result;
    return guarded([&] { result = current().run(code, make_context()); }).transform([&] {
        return std::move(result);
    });
}

std::function<bool(LiveWorld&)> ConsolePrompt::rerun_of(std::string_view code) const {
    const ScriptLanguage* found = find_language();
    return [found, scripts = scripts_of(*found), line = std::string{code},
            keys = workspace_->selection().keys()](LiveWorld& world) {
        PromptContext context{
            .print = [](std::string_view /*text*/) {},
            .files = [](std::string_view /*ending*/) { return std::vector<std::string>{}; }};
        for (const EntityKey& key : keys) {
            if (const Entity entity = key.in(world).entity()) {
                context.selection.push_back(entity);
            }
        }
        const GuardedPromptCode suspect;
        const std::optional<PluginFailure> failure = world.calls().call(
            [&] { std::ignore = found->prompt->open(world, scripts)->run(line, context); }, &suspect);
        world.lifecycle().start_pending();
        return !failure;
    };
}

LiveWorld& ConsolePrompt::world() const {
    Game* playing = workspace_->play_mode().live_game();
    return playing != nullptr ? playing->world() : workspace_->stage().world();
}

Result<PromptResult> ConsolePrompt::run_in_play(std::string_view code) {
    Result<PromptResult> result;
    std::ignore = workspace_->play_mode().edits().edit("Console Command", [&](Edit& edit) {
        // A line that fails has still changed the running game, so its changes are recorded too.
        Result<> done = edit.run_code(
            [&] {
                result = evaluate(code);
                workspace_->world().lifecycle().start_pending();
                return Result<>{};
            },
            {.function = rerun_of(code)});
        if (result) {
            select_chosen(edit, *result);
        }
        return done;
    });
    return result;
}

Result<PromptResult> ConsolePrompt::run_as_undo_step(std::string_view code) {
    PromptResult result;
    const auto run_line = [&]() -> Result<> {
        // Some of the engine's functions log an error instead of stopping the line.
        std::optional<Diagnostic> logged;
        const Connection listening = workspace_->log().reported.connect([&](const Diagnostic& message) {
            if (message.severity == Severity::error && !logged) {
                logged = message;
            }
        });
        return evaluate(code).and_then([&](PromptResult evaluated) -> Result<> {
            result = std::move(evaluated);
            return logged ? fail("the line was undone, because it caused an error: " + logged->message)
                          : Result<>{};
        });
    };
    const Result<> done = workspace_->stage().edit(step_label(language(), code), [&](StageEdit& edit) {
        return edit.run_script(run_line).transform([&] { select_chosen(edit, result); });
    });
    if (!done) {
        workspace_->log().succeeded(guarded([this] { current().restore_variables(); }));
        return std::unexpected{done.error()};
    }
    workspace_->world().lifecycle().start_pending();
    return result;
}

bool ConsolePrompt::run(std::string_view code) {
    wrote.notify(MessageKind::prompt_input,
                 {.severity = Severity::info, .message = cut_to(code, longest_prompt_message)});
    workspace_->selection().about_to_change.notify();  // Commit any text being typed first.
    Result<PromptResult> result = fail("no package of the project has a script language with a prompt");
    if (workspace_->play_mode().state() == PlayState::rewound) {
        result = read_only_frame();
    } else if (find_language() != nullptr) {
        result = workspace_->world().playing() ? run_in_play(code) : run_as_undo_step(code);
    }
    if (!result) {
        wrote.notify(MessageKind::prompt_output, result.error());
        return false;
    }
    for (std::string& row : result->value) {
        write(std::move(row));
    }
    return true;
}

PromptCompletions ConsolePrompt::complete(std::string_view before_cursor) {
    PromptCompletions found;
    if (find_language() != nullptr && workspace_->play_mode().state() != PlayState::rewound) {
        // An error only means that there is nothing to offer.
        std::ignore = guarded([&] { found = current().complete(before_cursor, make_context()); });
    }
    return found;
}

void ConsolePrompt::follow_world() {
    const std::uint64_t old_serial = std::exchange(world_serial_, world().serial());
    if (const auto old = sessions_.find(old_serial); old != sessions_.end() && old_serial != world_serial_) {
        workspace_->log().succeeded(guarded([&] { current().take_variables(*old->second.prompt); }));
    }
    const std::vector<Stage*> stages = workspace_->stages().all();
    std::erase_if(sessions_, [&](const auto& entry) {
        return entry.first != world_serial_ && !std::ranges::contains(stages, entry.first, [](Stage* stage) {
                   return stage->world().serial();
               });
    });
}

void ConsolePrompt::follow_code() {
    const ScriptLanguage* found = find_language();
    std::erase_if(sessions_, [found](const auto& entry) { return entry.second.language != found; });
    for (const Session& session : std::views::values(sessions_)) {
        workspace_->log().succeeded(guarded([&] { session.prompt->use_scripts(scripts_of(*found)); }));
    }
}

}  // namespace tenon
