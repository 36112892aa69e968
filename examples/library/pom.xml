<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>transcribe</artifactId>
  <version>1</version>

  <properties>
    <dikte.version>0.1.0</dikte.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <audio>../../samples/chest.wav</audio>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-reports</artifactId>
      <version>${dikte.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-models</artifactId>
      <version>${dikte.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <!-- These five only make it faster. -->
            <argument>--add-modules=jdk.incubator.vector</argument>
            <argument>-XX:CompileCommand=quiet</argument>
            <argument>-XX:CompileCommand=dontinline,org.dikte.acoustic.scoring.VectorKernels::*</argument>
            <argument>-XX:FreqInlineSize=100</argument>
            <argument>-XX:InlineSmallCode=1000</argument>
            <argument>-classpath</argument>
            <classpath/>
            <argument>example.Transcribe</argument>
            <argument>${audio}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
