#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace cogwick {

std::string readFile(const std::filesystem::path& path);

/// A folder that is deleted with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::string path(const std::string& name) const { return (_path / name).string(); }
    /// Returns its path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path _path;
};

struct Outcome {
    int status; ///< -1 if a signal killed it.
    std::string out;
    std::string err;
};

/// A child process, which is stopped if it is still running when this goes.
class Process {
public:
    /// It sees `display` and no other, and has a COGWICK_HOME of its own, so a test never opens a
    /// window on the desktop or touches a real save.
    explicit Process(const std::vector<std::string>& command, const std::string& display = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    std::string outputSoFar() const { return readFile(_folder.path("out")); }
    void signal(int number) const;
    Outcome finish();

private:
    ScratchFolder _folder;
    pid_t _pid = 0;
};

/// Runs the real program, with no display.
Outcome runCogwick(std::vector<std::string> arguments);

} // namespace cogwick
