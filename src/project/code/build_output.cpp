#include "project/code/build_output.hpp"

#include "base/file.hpp"

#include <tenon/text.hpp>

#include <charconv>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t max_notes = 3;
constexpr std::string_view object_end = ".o: ";

/// The take functions remove what they parse from the front of `text`. If nothing matches, `text` is
/// unchanged.
bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool take_number(std::string_view& text, int& number) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    text = {end, text.end()};
    return error == std::errc{};
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view without_indent(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

/// Returns whether this is a source line that the compiler quotes under a message, such as "   12 | text".
bool is_excerpt(std::string_view line) {
    return line.contains('|') && line.find_first_not_of(" +0123456789") == line.find('|');
}

struct Place {
    fs::path file;
    int line = 0;
};

/// Parses `FILE:LINE` or `FILE:LINE:COLUMN`. The file name may contain colons too.
std::optional<Place> take_place(std::string_view& text, const fs::path& base) {
    for (std::size_t colon = text.find(':'); colon != nowhere; colon = text.find(':', colon + 1)) {
        std::string_view rest = text.substr(colon + 1);
        int line = 0;
        if (!take_number(rest, line) || !(rest.empty() || std::string_view{":, "}.contains(rest.front()))) {
            continue;
        }
        int column = 0;
        if (std::string_view further = rest; take(further, ":") && take_number(further, column)) {
            rest = further;
        }
        Place place{.file = full_path(base / text.substr(0, colon)), .line = line};
        text = rest;
        return place;
    }
    return std::nullopt;
}

/// Returns `width` for "vtable for game::width" or "game::width[abi:cxx11](int)".
std::string_view identifier_in(std::string_view symbol) {
    symbol = symbol.substr(0, symbol.find_first_of("(<["));
    return symbol.substr(symbol.find_last_of(": ") + 1);
}

/// Returns "a.cpp" for "CMakeFiles/plugins.dir/a.cpp.o: ".
std::string take_source_of_object(std::string_view& text) {
    const fs::path source = text.substr(0, text.find(object_end));
    text.remove_prefix(source.native().size() + object_end.size());
    return source.filename();
}

/// The linker only reports a file name, with no folder or line. This finds the first line that mentions the
/// symbol.
Place find_mention(std::string_view symbol, std::string_view file_name, std::span<const fs::path> sources) {
    Place place;
    for (const fs::path& source : sources) {
        if (source.filename() != file_name) {
            continue;
        }
        place.file = source;
        const std::string text = read_file(source).value_or("");
        if (const std::size_t at = text.find(identifier_in(symbol)); at != nowhere) {
            place.line = 1 + static_cast<int>(std::ranges::count(std::string_view{text}.substr(0, at), '\n'));
            break;
        }
    }
    return place;
}

class OutputReader {
public:
    OutputReader(std::string_view output, const BuildPlaces& places, std::span<const fs::path> sources)
        : rest_(output), places_(&places), sources_(sources) {}

    std::vector<Diagnostic> read() {
        while (!rest_.empty()) {
            std::string_view line = take_line(rest_);
            if (take(line, "CMake Error")) {
                read_cmake(Severity::error, line);
            } else if (take(line, "CMake Warning")) {
                read_cmake(Severity::warning, line);
            } else if (take(line, "mold: error: ") || take(line, "mold: fatal: ")) {
                read_linker(line);
            } else if (line.starts_with("ninja: error: unknown target 'plugins'")) {
                add(Severity::error, "there is nothing to load; add the line 'tenon_add_plugins()'",
                    {.file = places_->project / "CMakeLists.txt"});
            } else if (line.starts_with('[')) {
                origin_.reset();  // Ninja has started its next step.
            } else {
                read_compiler(line);
            }
        }
        return without_repeats();
    }

private:
    struct Entry {
        Diagnostic diagnostic;
        std::vector<Diagnostic> notes;
    };

    [[nodiscard]] bool is_users(const fs::path& file) const {
        const auto holds_file = [&](const fs::path& folder) { return lies_within(file, folder); };
        return (holds_file(places_->project) && !holds_file(places_->project / ".tenon")) ||
               std::ranges::any_of(places_->packages, holds_file);
    }

    void add(Severity severity, std::string_view message, const Place& place) {
        entries_.push_back({{.severity = severity,
                             .message = std::string{message},
                             .file = place.file,
                             .line = place.line}});
    }

    static void move_to(Diagnostic& diagnostic, const Place& place) {
        diagnostic.message += concat(" (in ", diagnostic.file.filename().native(), ':', diagnostic.line, ')');
        diagnostic.file = place.file;
        diagnostic.line = place.line;
    }

    /// Parses a heading such as " at FILE:LINE (command):", then indented paragraphs, then an optional call
    /// stack.
    void read_cmake(Severity severity, std::string_view heading) {
        take(heading, " (dev)");
        Place place{.file = full_path(places_->cmake_source / "CMakeLists.txt")};
        std::vector<std::string> words;
        if (take(heading, " at ")) {
            place = take_place(heading, places_->cmake_source).value_or(place);
        } else if (take(heading, ": ")) {
            words.emplace_back(heading);
        }
        while (rest_.starts_with(' ') || rest_.starts_with('\n')) {
            if (const std::string_view line = without_indent(take_line(rest_)); !line.empty()) {
                words.emplace_back(line);
            }
        }
        add(severity, join_text(words, " "), place);

        Diagnostic& added = entries_.back().diagnostic;
        if (take(rest_, "Call Stack (most recent call first):\n")) {
            while (rest_.starts_with(' ')) {
                std::string_view line = without_indent(take_line(rest_));
                const auto caller = take_place(line, places_->cmake_source);
                if (caller && is_users(caller->file) && !is_users(added.file)) {
                    move_to(added, *caller);
                }
            }
        }
    }

    void read_linker(std::string_view message) {
        if (take(message, "undefined symbol: ")) {
            read_undefined(message);
        } else if (take(message, "duplicate symbol: ") &&
                   message.find(object_end) != message.rfind(object_end)) {
            read_duplicate(message);
        } else {
            add(Severity::error, concat("cannot link: ", message), {});
        }
    }

    /// Parses "OBJECT: OBJECT: SYMBOL".
    void read_duplicate(std::string_view message) {
        const std::string one = take_source_of_object(message);
        const std::string other = take_source_of_object(message);
        add(Severity::error,
            concat(quote(message), " is defined in ", other,
                   " too; remove one, or make it inline if it is in a header"),
            find_mention(message, one, sources_));
    }

    void read_undefined(std::string_view symbol) {
        Place place;
        if (take(rest_, ">>> referenced by ")) {
            place = find_mention(symbol, fs::path{take_line(rest_)}.filename().native(), sources_);
        }
        add(Severity::error,
            concat(quote(symbol),
                   " is used but never defined; define it, or link its library in CMakeLists.txt"),
            place);
    }

    void read_compiler(std::string_view line) {
        if (is_excerpt(line)) {
            return;
        }
        line = without_indent(line);
        const bool in_chain = take(line, "In file included from ") || take(line, "from ");
        const std::optional<Place> place = take_place(line, places_->build);
        if (!place) {
            return;
        }
        if (take(line, ": error: ") || take(line, ": fatal error: ")) {
            add_from_compiler(Severity::error, line, *place);
        } else if (take(line, ": warning: ")) {
            add_from_compiler(Severity::warning, line, *place);
        } else if (take(line, ": note: ")) {
            add_note(line, *place);
        } else if (is_users(place->file) && (in_chain || line.starts_with(":   required from"))) {
            origin_ = place;
        }
    }

    void add_from_compiler(Severity severity, std::string_view message, const Place& place) {
        if (!is_users(place.file)) {
            // The assertions in Tenon's headers have self-explanatory messages, so drop the prefix.
            take(message, "static assertion failed: ");
        }
        if (message.contains("put_this_macro_after_the_class")) {
            message = "put this macro after the class, not inside it";
        }
        add(severity, message, place);
        if (origin_ && !is_users(place.file)) {
            move_to(entries_.back().diagnostic, *origin_);
        }
    }

    void add_note(std::string_view message, const Place& place) {
        if (entries_.empty() || !is_users(place.file)) {
            return;
        }
        Entry& last = entries_.back();
        if (!is_users(last.diagnostic.file)) {
            move_to(last.diagnostic, place);  // For example, for an error inside one of Tenon's macros.
        } else if (last.notes.size() < max_notes) {
            last.notes.push_back({.severity = Severity::info,
                                  .message = std::string{message},
                                  .file = place.file,
                                  .line = place.line});
        }
    }

    /// Removes duplicates, since an error in a header is printed for each file that includes it.
    [[nodiscard]] std::vector<Diagnostic> without_repeats() const {
        std::vector<Diagnostic> diagnostics;
        std::unordered_set<std::string> seen;
        for (const auto& [diagnostic, notes] : entries_) {
            if (seen.insert(concat(diagnostic.file.native(), ':', diagnostic.line, diagnostic.message))
                    .second) {
                diagnostics.push_back(diagnostic);
                diagnostics.append_range(notes);
            }
        }
        return diagnostics;
    }

    std::string_view rest_;
    const BuildPlaces* places_;
    std::span<const fs::path> sources_;
    std::vector<Entry> entries_;
    std::optional<Place> origin_;  // The project's line that caused the compiler's next message.
};

}  // namespace

BuildProgress read_progress(std::string_view output) {
    // Ninja first checks the list of sources and may run CMake again, and counts those steps separately.
    for (std::size_t end = output.rfind('\n'); end != nowhere; end = output.rfind('\n')) {
        output = output.substr(0, end);
        std::string_view line = output.substr(output.rfind('\n') + 1);
        BuildProgress progress;
        if (take(line, "[") && take_number(line, progress.done) && take(line, "/") &&
            take_number(line, progress.total) && take(line, "] ") && !line.starts_with("Re-")) {
            return progress;
        }
    }
    return {};
}

std::vector<Diagnostic> read_diagnostics(std::string_view output, const BuildPlaces& places,
                                         std::span<const fs::path> sources) {
    return OutputReader{output, places, sources}.read();
}

}  // namespace tenon
