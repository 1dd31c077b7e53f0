#include "assets/gltf/file.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <meshoptimizer.h>
#include <simdutf.h>

#include <cstring>

namespace tenon::gltf {
namespace {

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    if (bytes.size() < offset + sizeof word) {
        throw Invalid{"it is truncated"};
    }
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

template <class T>
T or_refuse(Result<T> result) {
    if (!result) {
        throw Refused{std::move(result.error())};
    }
    return *std::move(result);
}

/// Some exporters do not encode a percent sign, so this falls back to the name without URI decoding.
std::filesystem::path buffer_name(std::string_view uri, const ModelSources& sources) {
    const std::string decoded = percent_decoded(uri);
    return !stamp_of(sources.locate(decoded)) && stamp_of(sources.locate(uri)) ? uri : decoded;
}

void apply_meshopt_filter(const Field& filter, std::string& bytes, std::size_t count, std::size_t stride) {
    const std::string_view name = filter.text("NONE");
    if (name == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (name == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (name == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (name == "COLOR" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterColor(bytes.data(), count, stride);
    } else if (name != "NONE") {
        filter.refuse("is unknown, or is not valid for the stride");
    }
}

}  // namespace

Result<File> File::parse(std::string_view bytes, ModelSources& sources) {
    return catch_errors(sources.file, [&] {
        File file{sources};
        file.read_json(bytes);
        if (const Field version = file["asset"]["version"]; !version.text().starts_with("2.")) {
            file.refuse(concat("the model is glTF ", quote(version.text()), "; export it as glTF 2.0"));
        }
        file.list_outside_files();
        return file;
    });
}

void File::read_json(std::string_view bytes) {
    std::string_view text = bytes;
    if (bytes.starts_with("glTF")) {
        if (word_at(bytes, 4) != 2) {
            throw Invalid{concat("it is binary glTF of version ", word_at(bytes, 4), ", and not 2")};
        }
        const std::size_t length = word_at(bytes, 8);
        text = {};
        constexpr std::size_t file_header = 12;
        constexpr std::size_t chunk_header = 8;
        for (std::size_t start = file_header; start + chunk_header <= length;) {
            const std::size_t size = word_at(bytes, start);
            if (start + chunk_header + size > bytes.size()) {
                throw Invalid{"it is truncated"};
            }
            const std::string_view type = bytes.substr(start + 4, 4);
            const std::string_view content = bytes.substr(start + chunk_header, size);
            if (type == "JSON" && start == file_header) {
                text = content.substr(0, content.find_last_not_of('\0') + 1);
            } else if (type.starts_with("BIN") && !binary_chunk_) {
                binary_chunk_ = content;
            }
            start += chunk_header + size;
        }
    }
    const Result<ParsedJson> json = parse_json(std::string{text}, {}, Shape::plain);
    if (!json) {
        throw Invalid{concat("line ", json.error().line, " of its JSON: ", json.error().message)};
    }
    json_ = json->value;
}

void File::list_outside_files() {
    for (const std::string_view kind : {"buffers", "images"}) {
        for (const Field& each : (*this)[kind].items()) {
            if (const std::string_view uri = each["uri"].text("data:"); !uri.starts_with("data:")) {
                kind == "images" ? sources_->use_texture(std::string{uri})
                                 : sources_->use(buffer_name(uri, *sources_));
            }
        }
    }
}

bool File::uses(std::string_view extension) const {
    return std::ranges::contains(json_["extensionsUsed"].items(), extension, &Value::text) ||
           std::ranges::contains(json_["extensionsRequired"].items(), extension, &Value::text);
}

std::optional<std::string> File::embedded_data(const Field& uri) {
    const std::string_view text = uri.text();
    if (!text.starts_with("data:")) {
        return std::nullopt;
    }
    const std::string_view header = text.substr(0, text.find(','));
    const std::string_view data = text.substr(std::min(header.size() + 1, text.size()));
    if (!header.ends_with(";base64")) {
        return percent_decoded(data);
    }
    std::string bytes(simdutf::maximal_binary_length_from_base64(data.data(), data.size()), '\0');
    const simdutf::result decoded = simdutf::base64_to_binary(data.data(), data.size(), bytes.data());
    if (decoded.error != simdutf::SUCCESS) {
        uri.refuse("is not valid Base64");
    }
    bytes.resize(decoded.count);
    return bytes;
}

void File::refuse(std::string message) const {
    throw Refused{{.message = std::move(message), .file = sources_->file}};
}

void File::spend(std::size_t bytes) {
    if (bytes > memory_limit - spent_) {
        refuse("the model is over the limit of 8 GiB when decompressed; split it into several files");
    }
    spent_ += bytes;
}

std::string_view File::buffer(const Field& index) {
    const Field uri = index.in((*this)["buffers"])["uri"];
    if (!uri && index.whole() == 0 && binary_chunk_) {
        return *binary_chunk_;
    }
    if (const auto known = buffers_.find(index.whole()); known != buffers_.end()) {
        return known->second;
    }
    std::optional<std::string> bytes = embedded_data(uri);
    if (!bytes) {
        const std::filesystem::path file = sources_->use(buffer_name(uri.text(), *sources_));
        if (!stamp_of(file)) {
            refuse(concat("its buffer ", display_path(file),
                          " is missing; restore it, or export the model again"));
        }
        bytes = or_refuse(check_model_source(file).and_then([&] { return read_file(file); }));
        spend(bytes->size());
    }
    return buffers_[index.whole()] = *std::move(bytes);
}

std::string_view File::slice(const Field& range) {
    const std::string_view bytes = buffer(range["buffer"]);
    const std::size_t offset = range["byteOffset"].whole(0);
    const std::size_t length = range["byteLength"].whole();
    if (offset + length > bytes.size()) {
        range.refuse("reaches past the end of its buffer, which may be truncated");
    }
    return bytes.substr(offset, length);
}

std::string_view File::view(const Field& index) {
    const Field view = index.in((*this)["bufferViews"]);
    const Field older = view.extension("EXT_meshopt_compression");
    const Field compression = older ? older : view.extension("KHR_meshopt_compression");
    if (!compression) {
        return slice(view);
    }
    const auto known = decompressed_views_.find(index.whole());
    return known != decompressed_views_.end() ? known->second
                                              : decompressed_views_[index.whole()] = decompress(compression);
}

std::string File::decompress(const Field& compression) {
    const std::string_view packed = slice(compression);
    const auto* const source = reinterpret_cast<const unsigned char*>(packed.data());
    const std::size_t count = compression["count"].whole();
    const std::size_t stride = compression["byteStride"].whole();
    const std::string_view mode = compression["mode"].text();
    const bool has_index_size = stride == 2 || stride == 4;
    spend(count * stride);
    std::string bytes(count * stride, '\0');
    int status = 0;
    if (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= 256) {
        status = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size());
    } else if (mode == "TRIANGLES" && has_index_size && count % 3 == 0) {
        status = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size());
    } else if (mode == "INDICES" && has_index_size) {
        status = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
    } else {
        compression["mode"].refuse("is unknown, or is not valid for the stride and the count");
    }
    if (status != 0) {
        compression.refuse("has data that cannot be decompressed");
    }
    apply_meshopt_filter(compression["filter"], bytes, count, stride);
    return bytes;
}

}  // namespace tenon::gltf
