#include "support/Process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

namespace cogwick {

std::string readFile(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "cogwick é XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("can't make " + name);
    }
    _path = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    remove_all(_path, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

Process::Process(const std::vector<std::string>& command, const std::string& display) {
    std::vector<std::string> words{"env",
                                   "-u",
                                   "DISPLAY",
                                   "-u",
                                   "WAYLAND_DISPLAY",
                                   "SDL_AUDIODRIVER=dummy",
                                   "COGWICK_HOME=" + _folder.path("home")};
    if (display.empty()) {
        words.emplace_back("SDL_VIDEODRIVER=offscreen"); // What SDL picks when there is no screen.
    } else {
        // Without OpenGL, whose drivers leak and would fail the sanitizers.
        words.insert(words.end(), {"DISPLAY=" + display, "SDL_VIDEODRIVER=x11",
                                   "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"});
        words.emplace_back("LSAN_OPTIONS=print_suppressions=0:suppressions='" COGWICK_SOURCE
                           "/tests/support/leaks.supp'");
    }
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, _folder.path("out").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, _folder.path("err").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&_pid, "env", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error("can't start " + command.front());
    }
}

Process::~Process() {
    if (_pid != 0) {
        kill(_pid, SIGTERM);
        waitpid(_pid, nullptr, 0);
    }
}

void Process::signal(int number) const {
    kill(_pid, number);
}

Outcome Process::finish() {
    int status = 0;
    waitpid(_pid, &status, 0);
    _pid = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, outputSoFar(),
            readFile(_folder.path("err"))};
}

Outcome runCogwick(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), COGWICK_PROGRAM);
    return Process(arguments).finish();
}

} // namespace cogwick
