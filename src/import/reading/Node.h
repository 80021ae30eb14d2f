#pragma once

#include "import/reading/ReadLog.h"
#include "io/JsonDocument.h"

#include <pugixml.hpp>

#include <filesystem>
#include <memory>

namespace cogwick::maps {

/// A map or a part of one, in XML or JSON. Its constructors throw FileError.
class File {
public:
    File(ReadLog& log, const std::filesystem::path& path);
    /// `parsed` saves parsing JSON again.
    File(ReadLog& log, std::filesystem::path path, std::string text,
         std::optional<JsonDocument> parsed);

    ReadLog& log() const { return _log; }
    const std::filesystem::path& path() const { return _path; }
    Diagnostic diagnose(const Place& place, std::string cause) const;
    [[noreturn]] void fail(const Place& place, std::string cause) const {
        throw FileError(diagnose(place, std::move(cause)));
    }

private:
    friend class Node;

    ReadLog& _log;
    std::filesystem::path _path;
    std::string _text;
    std::optional<JsonDocument> _json;
    pugi::xml_document _xml;
};

/// An element of XML or an object of JSON. Tiled gives most things the same name in both, so one
/// reader serves both. Whatever is of the wrong kind throws FileError.
class Node {
public:
    /// The root.
    explicit Node(const File& file);

    const File& file() const { return *_file; }
    Place place() const;
    /// Null for XML.
    const JsonValue* json() const { return _json ? &*_json : nullptr; }
    /// The element's name, or the object's "type".
    std::string tag() const;
    /// The text inside an element.
    std::string_view content() const { return _xml.text().get(); }
    [[noreturn]] void fail(std::string cause) const { _file->fail(place(), std::move(cause)); }
    /// Ends the reading of the whole map.
    [[noreturn]] void giveUp(std::string cause) const {
        throw FatalFault(_file->diagnose(place(), std::move(cause)));
    }
    /// Of many with one cause, only the first is kept.
    void warn(const std::string& cause) const;

    // Attributes, or members that are neither lists nor objects.
    bool has(const char* key) const;
    std::string text(const char* key, std::string fallback = "") const;
    double number(const char* key, double fallback = 0) const;
    float real(const char* key, float fallback = 0) const {
        return static_cast<float>(number(key, fallback));
    }
    /// Must be a whole number from 0 to 2³² - 1.
    std::uint32_t whole(const char* key, std::uint32_t fallback = 0) const;
    bool flag(const char* key, bool fallback = false) const;
    /// The file that it names, from its own file's folder.
    std::filesystem::path path(const char* key) const;
    /// Reads that file. If it can't be read at all, this is blamed, and otherwise the file.
    std::unique_ptr<File> open(const char* key, std::string_view noun) const;

    /// The element or the member of that name.
    std::optional<Node> child(const char* key) const;
    /// The elements named `tag` (any, if it is null), or the entries of the list `key`.
    void forEach(const char* tag, const char* key,
                 const std::function<void(const Node&)>& visit) const;
    void forEach(const char* key, const std::function<void(const Node&)>& visit) const {
        forEach(key, key, visit);
    }
    /// The entries of a list of JSON that must have `count` numbers.
    std::vector<float> numbers(const char* key, std::size_t count) const;
    /// The members of an object of JSON, which is how Tiled wrote lists before 1.2.
    void forEachMember(const std::function<void(std::string_view, const Node&)>& visit) const;
    /// For a node that is itself a number, a text or a flag of JSON.
    std::string asText() const;

private:
    Node(const File& file, pugi::xml_node xml) : _file(&file), _xml(xml) {}
    Node(const File& file, const JsonValue& json) : _file(&file), _json(json) {}

    const File* _file;
    pugi::xml_node _xml;
    std::optional<JsonValue> _json;
};

} // namespace cogwick::maps
