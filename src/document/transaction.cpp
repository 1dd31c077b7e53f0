#include "document/transaction.hpp"

#include <algorithm>

namespace tenon {

bool Transaction::empty() const {
    return std::ranges::all_of(documents_,
                               [](const DocumentChanges& changes) { return changes.entities.empty(); });
}

void Transaction::put(const std::shared_ptr<Document>& document, Id id, StoredEntity entity) {
    const auto current = [&] { return document->find(id) != nullptr ? *document->find(id) : StoredEntity{}; };
    StoredEntity before = current();
    document->put(id, std::move(entity));
    record(document, id, {.before = std::move(before), .after = current()});
}

void Transaction::absorb(const Transaction& later) {
    if (label_.empty()) {
        label_ = later.label_;
    }
    for (const auto& [document, entities] : later.documents_) {
        for (const auto& [id, change] : entities) {
            record(document, id, change);
        }
    }
}

void Transaction::record(const std::shared_ptr<Document>& document, Id id, Change change) {
    const auto found = std::ranges::find(documents_, document, &DocumentChanges::document);
    IdMap<Change>& entities =
        (found != documents_.end() ? *found : documents_.emplace_back(document)).entities;
    Change& whole = entities.try_emplace(id, change).first->second;
    whole.after = std::move(change.after);
    if (whole.before == whole.after) {
        entities.erase(id);
    }
}

void Transaction::undo() const {
    for (const auto& [document, entities] : documents_) {
        for (const auto& [id, change] : entities) {
            document->put(id, change.before);
        }
    }
}

void Transaction::redo() const {
    for (const auto& [document, entities] : documents_) {
        for (const auto& [id, change] : entities) {
            document->put(id, change.after);
        }
    }
}

void Transaction::forget(const Document& document) {
    std::erase_if(documents_,
                  [&](const DocumentChanges& changes) { return changes.document.get() == &document; });
}

void Transaction::rewrite(const std::function<Value(const Value&)>& map) {
    for (DocumentChanges& changes : documents_) {
        for (auto&& [id, change] : changes.entities) {
            change.before.fields = map(change.before.fields);
            change.after.fields = map(change.after.fields);
        }
    }
}

}  // namespace tenon
