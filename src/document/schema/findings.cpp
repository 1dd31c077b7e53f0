#include "document/schema/findings.hpp"

#include "base/file.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

FieldPath Place::path() const {
    FieldPath keys = outer != nullptr ? outer->path() : FieldPath{};
    keys.push_back(index ? std::to_string(*index) : std::string{key});
    return keys;
}

std::string Place::label() const {
    for (const Place* above = outer; above != nullptr && !index; above = above->outer) {
        if (above->is_top_of_values) {
            return above == outer ? std::string{key} : concat(outer->label(), '.', key);
        }
    }
    const auto depth = [](const Place* place) {
        int links = 0;
        for (; place != nullptr; place = place->outer) {
            ++links;
        }
        return links;
    };
    // The levels are "entities", an id and a field. In an override, "overrides" and a part come before the
    // field.
    const int level = depth(this);
    const bool in_override = level > 4 && path()[2] == "overrides";
    const int field_level = in_override ? 5 : 3;
    if (index) {
        return concat(outer->label(), '[', *index, ']');
    }
    return level <= field_level + 1 ? std::string{key} : concat(outer->label(), '.', key);
}

std::string entity_label(std::string_view name, Id id) {
    return name.empty() ? concat("entity ", spell_id(id)) : quote(name);
}

FieldPath Findings::path_in_file(const Place& place) const {
    FieldPath path = document_->place();
    path.append_range(place.path());
    return path;
}

void Findings::add(Severity severity, const Place& place, std::string_view message) {
    const StoredEntity* entity = entity_ ? document_->find(*entity_) : nullptr;
    const std::string subject =
        entity != nullptr ? entity_label(entity->fields["name"].text(), *entity_) + ": " : "";
    findings_.push_back({
        .diagnostic = {.severity = severity,
                       .message = concat(subject, message),
                       .file = document_->file(),
                       .entity = entity_},
        .path = path_in_file(place),
    });
}

void Findings::add_once(Severity severity, const Place& place, const std::string& message) {
    if (const auto [first, fresh] = firsts_.try_emplace(message, findings_.size()); fresh) {
        add(severity, place, message);
    } else {
        ++findings_[first->second].repeats;
        ++repeats_;
    }
}

void Findings::add_clash(const Place& first, const Place& second, std::string_view message,
                         std::string_view fix_hint) {
    add(Severity::error, second, message);
    findings_.back().clashes_with = path_in_file(first);
    findings_.back().fix_hint = fix_hint;
}

std::vector<Diagnostic> Findings::finish() {
    if (findings_.empty()) {
        return {};
    }
    // A value that has not been saved has no line, so it uses the line of its container.
    std::map<FieldPath, std::vector<int>> lines;
    for (const Finding& finding : findings_) {
        for (FieldPath path = finding.path; !path.empty() && lines.try_emplace(path).second;) {
            path.pop_back();
        }
        if (!finding.clashes_with.empty()) {
            lines.try_emplace(finding.clashes_with);
        }
    }
    find_lines(read_file(document_->file()).value_or(""), lines);

    std::vector<Diagnostic> diagnostics;
    std::map<FieldPath, std::size_t> clashes_seen;
    for (Finding& finding : findings_) {
        while (finding.path.size() > 1 && lines[finding.path].empty()) {
            finding.path.pop_back();
        }
        Diagnostic& diagnostic = diagnostics.emplace_back(std::move(finding.diagnostic));
        const std::vector<int>& own = lines[finding.path];
        diagnostic.line = own.empty() ? 0 : own.front();
        if (!finding.clashes_with.empty()) {
            if (const std::vector<int>& other = lines[finding.clashes_with]; !own.empty() && !other.empty()) {
                const std::size_t occurrence =
                    clashes_seen[finding.path]++ + (finding.path == finding.clashes_with ? 1 : 0);
                diagnostic.line = own[std::min(occurrence, own.size() - 1)];
                diagnostic.message += concat(", on lines ", other.front(), " and ", diagnostic.line);
            }
            diagnostic.message += concat("; ", finding.fix_hint);
        }
        if (finding.repeats > 0) {
            diagnostic.message += concat(" (and ", finding.repeats, " more like this)");
        }
    }
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::line);
    return diagnostics;
}

}  // namespace tenon
