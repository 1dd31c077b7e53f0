// Loads models, images and file assets on the thread pool, each file once. All calls come from one other
// thread.
#pragma once

#include "assets/import/model_import.hpp"
#include "assets/loading/file_asset.hpp"
#include "assets/models/placeholders.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <shared_mutex>

namespace tenon {

enum class LoadAs : std::uint8_t { model, texture, panorama, file_asset };

/// What comes of it may be read once it has arrived.
struct FileLoad {
    LoadAs kind = LoadAs::model;
    ImportJob job;  ///< Only a model has more than the file.
    FileAssetJob file_asset;

    std::shared_ptr<const void> asset;  ///< Of the kind, or its placeholder. A file asset has no placeholder.
    SourceStamps sources;
    std::vector<Diagnostic> problems;

    std::once_flag once;
    std::atomic<bool> arrived = false;
};

class FileLoads {
public:
    using Clock = std::chrono::steady_clock;

    FileLoads() = default;
    FileLoads(const FileLoads&) = delete;
    FileLoads& operator=(const FileLoads&) = delete;

    /// Waits for the files that are being read, and drops the rest.
    ~FileLoads();

    [[nodiscard]] const Placeholders& placeholders() const { return placeholders_; }

    /// The load of that file, which begins now unless it has.
    [[nodiscard]] std::shared_ptr<FileLoad> begin(LoadAs kind, const std::string& file,
                                                  const AssetIndex& index);

    /// Likewise for a file asset. Null if the file is not of that type.
    [[nodiscard]] std::shared_ptr<FileLoad> begin(const AssetType& type, const std::string& file,
                                                  const AssetIndex& index);

    /// Whether it has arrived by then, or with no deadline at last. It goes before the others that wait.
    bool wait(const std::shared_ptr<FileLoad>& load, std::optional<Clock::time_point> deadline);

    /// Those that have arrived since the last call.
    [[nodiscard]] std::vector<std::shared_ptr<FileLoad>> take_arrivals();

    /// One that has begun and has not been taken, or empty.
    [[nodiscard]] std::filesystem::path any_pending() const;
    [[nodiscard]] std::size_t pending() const;

    /// Forgets those whose files have changed, and counts them.
    std::size_t forget_stale();

private:
    using Key = std::pair<LoadAs, std::string>;

    /// A task holds its lock while it works. One that begins after this object is gone does nothing.
    struct Lifeline {
        std::shared_mutex mutex;
        bool is_cut = false;
    };

    void enqueue(const std::shared_ptr<FileLoad>& load);
    void work();
    void run(FileLoad& load);
    void load_model(FileLoad& load);
    void load_image(FileLoad& load) const;
    [[nodiscard]] std::shared_ptr<const Image> texture_for(FileLoad& model, const TextureSource& source);

    Placeholders placeholders_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::map<Key, std::shared_ptr<FileLoad>> loads_;
    std::map<std::pair<const AssetType*, std::string>, std::shared_ptr<FileLoad>> file_assets_;
    const AssetTypes* types_ = nullptr;  // The newest that a file asset was asked for with.
    std::deque<std::shared_ptr<FileLoad>> queue_;
    std::vector<std::shared_ptr<FileLoad>> pending_;
    int workers_ = 0;  // Tasks on the pool that take loads from the queue, begun or not.
    std::shared_ptr<Lifeline> lifeline_ = std::make_shared<Lifeline>();
};

}  // namespace tenon
