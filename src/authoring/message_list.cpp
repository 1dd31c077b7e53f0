#include "authoring/message_list.hpp"

#include "authoring/workspace.hpp"
#include "project/package.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// The key includes the entity's id, so that the same message from two entities of the same name is not a
/// repeat.
std::string key_of(const Diagnostic& diagnostic) {
    return concat(diagnostic.entity.value_or(Id{}).value, ':', diagnostic.line, ':', diagnostic.file.native(),
                  '\n', diagnostic.message);
}

}  // namespace

std::string MessageList::text_of(const Diagnostic& diagnostic) const {
    const std::filesystem::path& file = diagnostic.file;
    if (file.empty()) {
        return diagnostic.message;
    }
    return concat((lies_within(file, root_) ? file.lexically_relative(root_) : file).native(),
                  diagnostic.line > 0 ? concat(':', diagnostic.line) : "", ": ", diagnostic.message);
}

void MessageList::clear() {
    levels_ = {};
    from_prompt_.clear();
}

void MessageList::add(const Diagnostic& diagnostic, MessageKind kind, PlayFrame when) {
    if (kind != MessageKind::logged) {
        const std::string text = text_of(diagnostic);
        from_prompt_.push_back(
            {.serial = ++last_serial_,
             .message = std::make_shared<Message>(diagnostic, text, lower_case(text), 1U, kind)});
        if (from_prompt_.size() > most_kept) {
            from_prompt_.pop_front();
        }
        return;
    }
    Level& level = levels_.at(std::to_underlying(diagnostic.severity));
    ++level.count;
    ++last_serial_;
    std::shared_ptr<Message>& message = level.distinct_by_key[key_of(diagnostic)];
    if (!message) {
        const std::string text = text_of(diagnostic);
        message = std::make_shared<Message>(diagnostic, text, lower_case(text));
        level.distinct.push_back({.serial = last_serial_, .message = message, .stands_for_repeats = true});
    }
    ++message->times;
    message->first_when = when.session > message->first_when.session ? when : message->first_when;
    level.all.push_back({.serial = last_serial_, .message = message, .when = when});

    if (level.all.size() > most_kept) {
        level.all.pop_front();
    }
    if (level.distinct.size() > most_kept) {
        level.distinct_by_key.erase(key_of(level.distinct.front().message->diagnostic));
        level.distinct.pop_front();
    }
}

void MessageList::note_new_build() {
    const auto is_in_code = [](const Row& row) {
        const std::filesystem::path& file = row.message->diagnostic.file;
        return is_build_input(file) && file.filename() != package_manifest_name;
    };
    Level& errors = levels_.at(std::to_underlying(Severity::error));
    for (const Row& row : errors.distinct | std::views::filter(is_in_code)) {
        errors.count -= row.message->times;
        errors.distinct_by_key.erase(key_of(row.message->diagnostic));
    }
    std::erase_if(errors.distinct, is_in_code);
    std::erase_if(errors.all, is_in_code);
    levels_.at(std::to_underlying(Severity::info)).distinct_by_key.clear();
}

std::size_t MessageList::count(Severity severity) const {
    return levels_.at(std::to_underlying(severity)).count;
}

std::vector<MessageList::Row> MessageList::rows(const MessageFilter& filter) const {
    const std::string wanted = lower_case(filter.text);
    std::vector<Row> rows;
    const auto merge_in = [&](const std::deque<Row>& more) {
        const std::ptrdiff_t earlier = std::ssize(rows);
        std::ranges::copy_if(more, std::back_inserter(rows),
                             [&](const Row& row) { return row.message->folded_text.contains(wanted); });
        std::ranges::inplace_merge(rows, rows.begin() + earlier, {}, &Row::serial);
    };
    for (const auto& [level, shown] : std::views::zip(levels_, filter.levels)) {
        if (shown) {
            merge_in(filter.collapse ? level.distinct : level.all);
        }
    }
    merge_in(from_prompt_);
    return rows;
}

Entity subject_of(const Diagnostic& diagnostic, Workspace& workspace) {
    if (!diagnostic.entity) {
        return {};
    }
    if (!is_document(category_of(diagnostic.file))) {
        return workspace.world().find(*diagnostic.entity);
    }
    // An id is unique only within its file, because a copied scene has the same ids.
    for (const Scene& scene : workspace.world().scenes()) {
        if (HierarchyNode{scene}.scene_file() == diagnostic.file) {
            return scene.find(*diagnostic.entity);
        }
    }
    return {};
}

}  // namespace tenon
