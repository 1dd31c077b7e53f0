// Collects messages about places in one document, and finds their lines at the end in one pass over its file.
#pragma once

#include "document/document.hpp"

#include <unordered_map>

namespace tenon {

/// Where a value stands. Each link lives on the stack of a walk, so a sound file costs no allocation.
struct Place {
    const Place* outer = nullptr;
    std::string_view key;
    std::optional<std::size_t> index;  ///< In place of a key, in an array.
    bool is_top_of_values = false;     ///< Outside a scene: labels begin with the members of this.

    [[nodiscard]] Place operator/(std::string_view inner) const& { return {.outer = this, .key = inner}; }
    [[nodiscard]] Place operator/(std::size_t item) const& { return {.outer = this, .index = item}; }
    Place operator/(std::string_view) && = delete;
    Place operator/(std::size_t) && = delete;

    [[nodiscard]] FieldPath path() const;

    /// The place within its component or entity, such as "Patrol.points[2].wait".
    [[nodiscard]] std::string label() const;
};

/// How messages name an entity: its name in quotes, or its id if it has none.
[[nodiscard]] std::string entity_label(std::string_view name, Id id);

class Findings {
public:
    explicit Findings(const Document& document) : document_(&document) {}

    /// The messages that follow are about this entity.
    void about(std::optional<Id> entity) { entity_ = entity; }

    void add(Severity severity, const Place& place, std::string_view message);

    /// Adds the first of its kind, and only counts the rest.
    void add_once(Severity severity, const Place& place, const std::string& message);

    /// For two keys that clash. The message goes on with "on lines 3 and 9".
    void add_clash(const Place& first, const Place& second, std::string_view message, std::string_view cure);

    /// With repeats.
    [[nodiscard]] std::size_t count() const { return findings_.size() + repeats_; }

    [[nodiscard]] std::vector<Diagnostic> finish();

private:
    struct Finding {
        Diagnostic diagnostic;
        FieldPath path;
        FieldPath clashes_with;
        std::string cure;
        std::size_t repeats = 0;
    };

    [[nodiscard]] FieldPath path_in_file(const Place& place) const;

    const Document* document_;
    std::optional<Id> entity_;
    std::vector<Finding> findings_;
    std::size_t repeats_ = 0;
    std::unordered_map<std::string, std::size_t> firsts_;
};

}  // namespace tenon
